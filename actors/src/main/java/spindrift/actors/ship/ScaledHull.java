package spindrift.actors.ship;

import spindrift.actors.boat.Hull;
import spindrift.core.math.Scalars;

/** A hull scaled to a length. Speeds scale with the square root of length (Froude scaling). */
record ScaledHull(Hull hull, double lengthM) {
    private static final double GRAVITY = 9.81;

    double scale() {
        return lengthM / hull.lengthM();
    }

    double beamM() {
        return scale() * hull.beamM();
    }

    double draftM() {
        return scale() * hull.draftM();
    }

    /** Returns the least water under the keel in which she keeps her full thrust, with a margin. */
    double safeClearanceM() {
        return 0.7 * draftM() + 0.2;
    }

    /** Returns whether it moves more easily ahead than sideways. */
    boolean hasKeel() {
        return hull != Hull.CRATE;
    }

    boolean hasSails() {
        return hull == Hull.BRIG;
    }

    /** Returns the speed at full throttle. A crate has no engine by default, but may be given a helm. */
    double topSpeedMps() {
        return Math.sqrt(GRAVITY * lengthM) * (hull.isShip() ? 0.41 : 0.3);
    }

    /** Returns the natural frequency of heave and pitch, capped at what a tick can resolve. Roll is slower. */
    double naturalRadiansPerS() {
        return Math.min(Math.sqrt(GRAVITY / draftM()), 8);
    }

    /** Returns how closely the hull follows short waves: 0 for one that spans them, and 1 for a small float. */
    double waveFollowing() {
        return Scalars.smoothstep(12, 2, lengthM);
    }
}
