package spindrift.terrain.water;

import spindrift.engine.math.Vec2;

/**
 * One place on a stream's middle line.
 *
 * @param levelM of the water's surface
 */
record Station(Vec2 atM, double levelM, double widthM) {}
