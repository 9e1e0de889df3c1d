package spindrift.studio.atlas;

import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.world.lookout.Moment;

/**
 * The way that a shot's camera or a scene's ship goes.
 *
 * @param name the shot's or the ship's
 * @param start the world's sky clock at the first point
 * @param pointsM world positions at even times
 * @param bearingDeg the way that it faces at the first point
 */
public record Track(Kind kind, String name, Moment start, List<Vec2> pointsM, double bearingDeg) {
    /** What leaves a track. */
    public enum Kind {
        CAMERA,
        SHIP
    }

    public Track {
        pointsM = List.copyOf(pointsM);
    }
}
