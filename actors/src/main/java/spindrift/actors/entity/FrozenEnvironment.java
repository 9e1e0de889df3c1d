package spindrift.actors.entity;

import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * A scene's environment with its sea state, wind and sun frozen at one moment of the sky clock. The waves still move.
 * Actors are drawn in one when a shot's action and sky clocks differ.
 *
 * @param water the sea, which is equal for equal sea states, so that frames can share work
 */
public record FrozenEnvironment(
        long seed, Vec2 locationM, TerrainQuery terrain, WaterQuery water, Vec2 frozenWindMps, double frozenSunHeight)
        implements ActorEnvironment {
    @Override
    public double waterHeightM(Vec2 atM, double sceneS) {
        return water.waterHeightM(atM, sceneS);
    }

    @Override
    public Vec3 waterDisplacementM(Vec2 restM, double sceneS) {
        return water.waterDisplacementM(restM, sceneS);
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return frozenWindMps;
    }

    @Override
    public double sunHeight(double sceneS) {
        return frozenSunHeight;
    }
}
