package spindrift.world.film;

import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;

/**
 * A user's model that does not float. Its times are the scene's.
 *
 * @param path its position relative to the scene's origin
 * @param grounded whether the path's heights are above the ground, rather than above mean sea level
 */
public record StagedProp(
        String name,
        StagedLooks looks,
        Motion path,
        boolean grounded,
        Curve headingDeg,
        Curve pitchDeg,
        Curve rollDeg) {}
