package spindrift.actors.boat;

import spindrift.actors.entity.CalmEnvironment;
import spindrift.core.math.Vec2;

/** A flat sea under one wind and one sun. */
record SteadyEnvironment(Vec2 blowingMps, double sunSine) implements CalmEnvironment {
    @Override
    public long seed() {
        return 4;
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return blowingMps;
    }

    @Override
    public double sunHeight(double sceneS) {
        return sunSine;
    }
}
