package spindrift.actors.wildlife;

import spindrift.actors.entity.CalmEnvironment;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A swell about one conical island, far from the world's origin, whose shapes the tests know exactly. */
record ConeIsland(long seed) implements CalmEnvironment {
    static final Vec2 MIDDLE_M = new Vec2(5000, -3000);
    static final double HEIGHT_M = 80;
    static final double RADIUS_M = 200;

    /** Returns where the renderer puts an instance, on cooked land that is up to 16 m higher than the estimate. */
    static Vec3 drawnAt(ModelInstance instance) {
        Vec3 atM = instance.pose().positionM();
        return atM.plus(Vec3.UP.times(instance.groundWeight() * cookedM(atM.flat())));
    }

    static double cookedM(Vec2 atM) {
        return Math.max(1.2 * new ConeIsland(0).groundM(atM), 0);
    }

    @Override
    public Vec2 locationM() {
        return MIDDLE_M;
    }

    @Override
    public double waterHeightM(Vec2 atM, double sceneS) {
        return 0.4 * Math.sin(0.2 * atM.x() - 1.4 * sceneS);
    }

    @Override
    public TerrainQuery terrain() {
        return (pointM, detail) -> groundM(pointM.flat());
    }

    double groundM(Vec2 atM) {
        double inlandM = RADIUS_M - atM.minus(MIDDLE_M).length();
        return inlandM > 0 ? HEIGHT_M * inlandM / RADIUS_M : Math.max(0.1 * inlandM, -32);
    }
}
