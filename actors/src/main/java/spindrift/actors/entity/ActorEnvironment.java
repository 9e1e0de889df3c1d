package spindrift.actors.entity;

import spindrift.core.math.Vec2;

/** The sea, ground, wind and sun of one scene, for its actors. Positions are world positions. */
public interface ActorEnvironment extends WaterQuery {
    long seed();

    /** Returns the scene's origin, which the script's positions are relative to. */
    Vec2 locationM();

    /** Returns the height of the land or seabed before erosion and fractures, which is -32 in the open sea. */
    double groundM(Vec2 atM);

    /**
     * Returns the ground's height for a keel. In the shallows it is the cooked height, whose first use takes seconds.
     */
    default double keelGroundM(Vec2 atM) {
        return groundM(atM);
    }

    /** Returns the cooked island's top surface at any depth. The first use for each island takes seconds. */
    default double trueGroundM(Vec2 atM) {
        return groundM(atM);
    }

    /** Returns the wind's velocity. */
    Vec2 windMps(double sceneS);

    /** Returns the sine of the sun's elevation. */
    double sunHeight(double sceneS);
}
