package spindrift.world.cast;

import java.util.Map;
import spindrift.engine.math.Vec2;

/** The world of one scene, as its actors feel it. Positions are the world's, and it needs no cooked island. */
public interface Setting extends Water {
    long seed();

    /** The scene's origin, which staged positions are given from. */
    Vec2 locationM();

    /** The height of the land or the seabed before erosion and fractures, which is -32 in the open sea. */
    double groundM(Vec2 atM);

    /** The same as a keel meets it. In the shallows it is the cooked island's own, which first takes seconds to find. */
    default double keelGroundM(Vec2 atM) {
        return groundM(atM);
    }

    /** The cooked island's highest surface at any depth, which first takes seconds to find for each island. */
    default double trueGroundM(Vec2 atM) {
        return groundM(atM);
    }

    /** Where the wind blows to. */
    Vec2 windMps(double sceneS);

    /** The sine of the sun's elevation. */
    double sunHeight(double sceneS);
}
