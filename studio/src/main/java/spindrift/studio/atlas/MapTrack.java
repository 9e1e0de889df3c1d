package spindrift.studio.atlas;

import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.world.query.WorldTime;

/**
 * The path of a shot's camera or of a ship.
 *
 * @param name the shot's or the ship's name
 * @param start the world's sky clock at the first point
 * @param pointsM world positions at equal time steps
 * @param bearingDeg the heading at the first point
 */
public record MapTrack(Kind kind, String name, WorldTime start, List<Vec2> pointsM, double bearingDeg) {
    /** The kind of thing that moves along a track. */
    public enum Kind {
        CAMERA,
        SHIP
    }
}
