package spindrift.terrain.plant;

import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec3;

/**
 * The lighting and wind attributes of a plant's vertex.
 *
 * @param sky the fraction of the sky that the rest of the plant does not occlude
 * @param flutter from 0 to 1
 */
record Shade(Vec3 normal, Rgb albedo, double sky, double flutter) {}
