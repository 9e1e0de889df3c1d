package spindrift.terrain.water;

import spindrift.core.math.Vec2;

/**
 * One point on a stream's centre line.
 *
 * @param levelM the height of the water's surface
 */
record StreamPoint(Vec2 atM, double levelM, double widthM) {}
