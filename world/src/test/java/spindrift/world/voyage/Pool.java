package spindrift.world.voyage;

import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import spindrift.engine.math.Vec2;
import spindrift.terrain.island.Island;
import spindrift.world.cast.Setting;

/** Water and ground that are formulas. */
record Pool(ToDoubleBiFunction<Vec2, Double> water, ToDoubleFunction<Vec2> ground) implements Setting {
    static final Pool CALM = new Pool((at, timeS) -> 0, at -> -32);

    @Override
    public long seed() {
        return 1;
    }

    @Override
    public Vec2 locationM() {
        return Vec2.ZERO;
    }

    @Override
    public double waterM(Vec2 atM, double sceneS) {
        return water.applyAsDouble(atM, sceneS);
    }

    @Override
    public double groundM(Vec2 atM) {
        return ground.applyAsDouble(atM);
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return new Vec2(10, 0);
    }

    @Override
    public double sunHeight(double sceneS) {
        return 1;
    }

    @Override
    public Map<String, Island> stagedIslands() {
        return Map.of();
    }
}
