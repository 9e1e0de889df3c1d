package spindrift.terrain.plant;

import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec3;

/**
 * How a vertex takes light and wind.
 *
 * @param sky the share of the sky that the rest of its plant lets through
 * @param flutter from 0 to 1
 */
record Shade(Vec3 normal, Rgb albedo, double sky, double flutter) {}
