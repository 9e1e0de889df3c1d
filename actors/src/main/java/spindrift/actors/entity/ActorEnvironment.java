package spindrift.actors.entity;

import java.util.List;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;

/** The sea, ground, wind and sun of one scene, for its actors. Positions are world positions. */
public interface ActorEnvironment extends WaterQuery {
    long seed();

    /** Returns the scene's origin, which the script's positions are relative to. */
    Vec2 locationM();

    TerrainQuery terrain();

    /** Returns the wind's velocity. */
    Vec2 windMps(double sceneS);

    /** Returns the waves and the fog at one place. */
    default LocalWeather weatherAt(Vec2 atM, double sceneS) {
        return LocalWeather.CALM;
    }

    /** Returns the sine of the sun's elevation. */
    double sunHeight(double sceneS);

    /** Returns the scene's actors, which an entity may look up while it is spawned. */
    default ActorRegistry actors() {
        return new ActorRegistry(List.of(), this);
    }
}
