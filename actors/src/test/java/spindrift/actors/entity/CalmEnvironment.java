package spindrift.actors.entity;

import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;

/** A flat sea with no wind and no islands, under a high sun. A test overrides what it needs. */
public interface CalmEnvironment extends ActorEnvironment {
    @Override
    default Vec2 locationM() {
        return Vec2.ZERO;
    }

    @Override
    default double waterHeightM(Vec2 atM, double sceneS) {
        return 0;
    }

    @Override
    default TerrainQuery terrain() {
        return (pointM, detail) -> -32;
    }

    @Override
    default Vec2 windMps(double sceneS) {
        return Vec2.ZERO;
    }

    @Override
    default double sunHeight(double sceneS) {
        return 1;
    }

    @Override
    default long seed() {
        return 1;
    }
}
