package spindrift.world.film;

import java.util.Optional;
import spindrift.engine.math.Vec2;

/**
 * A floating body.
 *
 * @param lengthM scales its hull
 * @param looks in place of the hull's own
 */
public record StagedShip(
        String name,
        Hull hull,
        double lengthM,
        Start start,
        Steering steering,
        Optional<StagedLooks> looks,
        boolean ghost) {
    /** From the scene's origin. */
    public record Start(Vec2 atM, double headingDeg, double speedMps) {}

    /** One that only drifts. */
    public static StagedShip adrift(
            String name, double lengthM, Vec2 atM, double headingDeg, Optional<StagedLooks> looks) {
        return new StagedShip(name, Hull.CRATE, lengthM, new Start(atM, headingDeg, 0), Steering.NONE, looks, false);
    }
}
