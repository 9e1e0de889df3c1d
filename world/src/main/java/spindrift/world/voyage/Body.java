package spindrift.world.voyage;

import spindrift.engine.math.Scalars;
import spindrift.world.film.Hull;

/** A hull at some size. Speeds go as the root of length, as Froude found. */
record Body(Hull hull, double lengthM) {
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

    /** At full throttle. A crate has none of its own, but may be given a helm. */
    double topSpeedMps() {
        return Math.sqrt(GRAVITY * lengthM) * (hull == Hull.STEAMER ? 0.41 : 0.3);
    }

    /** Of heave and pitch. Roll is slower. Ticks could not follow any faster. */
    double bobRadiansPerS() {
        return Math.min(Math.sqrt(GRAVITY / draftM()), 8);
    }

    /** From 0 for a hull that spans the short waves to 1 for one that goes wherever the water does. */
    double corkiness() {
        return Scalars.smoothstep(12, 2, lengthM);
    }
}
