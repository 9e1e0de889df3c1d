package spindrift.terrain.water;

import spindrift.core.math.Vec2;

/** One point on a stream's centre line, with the height of the water's surface there. */
record StreamPoint(Vec2 atM, double levelM, double widthM) {}
