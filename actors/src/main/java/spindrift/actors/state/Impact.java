package spindrift.actors.state;

import java.util.Optional;
import spindrift.core.math.Vec3;

/**
 * The end of a ball's flight. Its time may lie between ticks.
 *
 * @param ship the index of the body that it struck
 * @param normal the outward unit normal of the surface there, in the world
 */
public record Impact(Ball ball, double timeS, StruckSurface surface, Optional<Integer> ship, Vec3 normal) {
    /** What a ball struck. */
    public enum StruckSurface {
        SEA,
        LAND,
        HULL,
        MAST
    }

    /** Returns its world position. */
    public Vec3 atM() {
        return ball.positionAt(timeS);
    }
}
