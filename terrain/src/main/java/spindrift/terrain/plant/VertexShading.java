package spindrift.terrain.plant;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;

/**
 * The lighting and wind attributes of a plant's vertex.
 *
 * @param skyVisibility the fraction of the sky that the rest of the plant does not occlude
 * @param flutter from 0 to 1
 */
record VertexShading(Vec3 normal, Rgb albedo, double skyVisibility, double flutter) {}
