package spindrift.actors.ship;

import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Vec2;

/** Chooses a course that a sailing ship can hold, when the one that she wants may be too close to the wind. */
record Tacking(ScaledHull body, Keel keel) {
    /** A mark must bear this much further from the wind before she tacks for it, which allows for her leeway. */
    private static final double OVERSTAND_DEG = 8;

    /** The hull lengths that she strays to either side of her track before she tacks. */
    private static final double CORRIDOR = 7;

    /** The hull lengths ahead in which she looks for shoals, and the ticks between looks. */
    private static final int LOOKOUT = 4;

    private static final int LOOKOUT_TICKS = 15;

    /** A course to steer, the tack that it is on, and whether it is further from the wind than she wants. */
    record Course(double headingDeg, int tack, boolean beating) {}

    /**
     * Returns the course to steer for a point.
     *
     * @param aimM the vector to that point
     * @param offTrackM the vector to her from the nearest point of the track that she follows
     */
    Course choose(PlanarMotion motion, Vec2 aimM, Vec2 offTrackM, Vec2 windMps, long tick) {
        double wantedDeg = aimM.bearingDeg();
        double upwindDeg = Bearings.upwindDeg(windMps);
        double offDeg = Bearings.turnDeg(wantedDeg, upwindDeg);
        int side = offDeg < 0 ? -1 : 1;
        int tack = motion.pilot().tack() == 0 ? side : motion.pilot().tack();
        if (Math.abs(offDeg) >= SailPolar.CLOSE_HAULED_DEG + (side == tack ? 0 : OVERSTAND_DEG)) {
            return new Course(wantedDeg, side, false);
        }
        Course held = closeHauled(upwindDeg, tack);
        if (motion.pilot().tack() == 0) {
            // She starts on the tack that she lies nearest to.
            return closeHauled(upwindDeg, Bearings.turnDeg(motion.headingDeg(), upwindDeg) < 0 ? -1 : 1);
        }
        if (tick % LOOKOUT_TICKS != 0) {
            return held;
        }
        Course other = closeHauled(upwindDeg, -tack);
        boolean strays =
                offTrackM.dot(Vec2.ofBearing(held.headingDeg)) > offTrackM.dot(Vec2.ofBearing(other.headingDeg))
                        && (offTrackM.length() > CORRIDOR * body.lengthM() || isCutOff(motion, held, offTrackM));
        int room = seaRoom(motion, held);
        if (room == LOOKOUT && !strays) {
            return held;
        }
        int otherRoom = seaRoom(motion, other);
        return otherRoom > room || otherRoom == LOOKOUT ? other : held;
    }

    /** Returns whether holding a course would soon put a shoal between her and her track. */
    private boolean isCutOff(PlanarMotion motion, Course course, Vec2 offTrackM) {
        Vec2 runM = Vec2.ofBearing(course.headingDeg).times(LOOKOUT * body.lengthM());
        double backM = offTrackM.length() + runM.dot(offTrackM) / Math.max(offTrackM.length(), 1e-9);
        return offTrackM.length() > body.lengthM()
                && keel.clearDistanceM(
                                motion.atM().plus(runM), offTrackM.times(-1).bearingDeg(), backM)
                        < backM;
    }

    private static Course closeHauled(double upwindDeg, int tack) {
        return new Course(upwindDeg - tack * SailPolar.CLOSE_HAULED_DEG, tack, true);
    }

    /** Returns the whole hull lengths of safe water along a course, up to {@link #LOOKOUT}. */
    private int seaRoom(PlanarMotion motion, Course course) {
        return (int) (keel.clearDistanceM(motion.atM(), course.headingDeg, (LOOKOUT + 0.5) * body.lengthM())
                / body.lengthM());
    }
}
