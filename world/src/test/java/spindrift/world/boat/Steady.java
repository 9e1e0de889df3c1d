package spindrift.world.boat;

import spindrift.engine.math.Vec2;
import spindrift.world.cast.CalmSetting;

/** A flat sea under one wind and one sun. */
record Steady(Vec2 blowingMps, double sunSine) implements CalmSetting {
    @Override
    public long seed() {
        return 4;
    }

    @Override
    public double groundM(Vec2 atM) {
        return -32;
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
