package spindrift.world.boat;

import java.util.Map;
import spindrift.engine.math.Vec2;
import spindrift.terrain.island.Island;
import spindrift.world.cast.Setting;

/** A flat sea under one wind and one sun. */
record Steady(Vec2 blowingMps, double sunSine) implements Setting {
    @Override
    public long seed() {
        return 4;
    }

    @Override
    public Vec2 locationM() {
        return Vec2.ZERO;
    }

    @Override
    public double waterM(Vec2 atM, double sceneS) {
        return 0;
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

    @Override
    public Map<String, Island> stagedIslands() {
        return Map.of();
    }
}
