package spindrift.world.voyage;

import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import spindrift.engine.math.Vec2;
import spindrift.world.cast.CalmSetting;

/** Water and ground that are formulas. */
record Pool(ToDoubleBiFunction<Vec2, Double> water, ToDoubleFunction<Vec2> ground) implements CalmSetting {
    static final Pool CALM = new Pool((at, timeS) -> 0, at -> -32);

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
}
