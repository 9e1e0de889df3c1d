package spindrift.actors.ship;

import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import spindrift.actors.entity.CalmEnvironment;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;

/** An environment whose water and ground are formulas. */
record FormulaEnvironment(ToDoubleBiFunction<Vec2, Double> water, ToDoubleFunction<Vec2> ground)
        implements CalmEnvironment {
    public static final FormulaEnvironment CALM = new FormulaEnvironment((at, timeS) -> 0, at -> -32);

    @Override
    public double waterHeightM(Vec2 atM, double sceneS) {
        return water.applyAsDouble(atM, sceneS);
    }

    @Override
    public TerrainQuery terrain() {
        return (pointM, detail) -> ground.applyAsDouble(pointM.flat());
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return new Vec2(10, 0);
    }
}
