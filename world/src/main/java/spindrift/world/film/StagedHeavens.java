package spindrift.world.film;

import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec3;

/** A script's overrides of the sun and moon, over seconds of sky time. Unset values follow the world's clock. */
public record StagedHeavens(Optional<Placement> sun, Optional<Placement> moon, Optional<Curve> moonPhase) {
    public static final StagedHeavens BY_THE_CLOCK =
            new StagedHeavens(Optional.empty(), Optional.empty(), Optional.empty());

    public StagedHeavens {
        moonPhase.ifPresent(Limit.MOON_PHASE::check);
    }

    /** A bearing and an elevation over time. */
    public record Placement(Curve bearingDeg, Curve elevationDeg) {
        public Placement {
            Limit.ELEVATION.check(elevationDeg);
        }

        public Vec3 directionAt(double timeS) {
            return Vec3.ofBearing(bearingDeg.at(timeS), elevationDeg.at(timeS));
        }
    }
}
