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

    /** A course to steer, and the tack that it is on. */
    record Course(double headingDeg, int tack) {}

    /**
     * Returns the course nearest to the wanted one.
     *
     * @param offTrackM the vector to her from the nearest point of the track that she follows
     */
    Course choose(PlanarMotion motion, double wantedDeg, Vec2 offTrackM, Vec2 windMps, long tick) {
        double upwindDeg = Bearings.upwindDeg(windMps);
        double offDeg = Bearings.turnDeg(wantedDeg, upwindDeg);
        int side = offDeg < 0 ? -1 : 1;
        int tack = motion.pilot().tack() == 0 ? side : motion.pilot().tack();
        if (Math.abs(offDeg) >= SailPolar.CLOSE_HAULED_DEG + (side == tack ? 0 : OVERSTAND_DEG)) {
            return new Course(wantedDeg, side);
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
        boolean strays = offTrackM.length() > CORRIDOR * body.lengthM()
                && offTrackM.dot(Vec2.ofBearing(held.headingDeg)) > offTrackM.dot(Vec2.ofBearing(other.headingDeg));
        int room = seaRoom(motion, held);
        if (room == LOOKOUT && !strays) {
            return held;
        }
        int otherRoom = seaRoom(motion, other);
        return otherRoom > room || otherRoom == LOOKOUT ? other : held;
    }

    private static Course closeHauled(double upwindDeg, int tack) {
        return new Course(upwindDeg - tack * SailPolar.CLOSE_HAULED_DEG, tack);
    }

    /** Returns the whole hull lengths of safe water along a course, up to {@link #LOOKOUT}. */
    private int seaRoom(PlanarMotion motion, Course course) {
        Vec2 stepM = Vec2.ofBearing(course.headingDeg).times(body.lengthM() / 2);
        int steps = 0;
        while (steps < 2 * LOOKOUT
                && keel.clearanceM(motion.atM().plus(stepM.times(steps + 1))) > body.safeClearanceM()) {
            steps++;
        }
        return steps / 2;
    }
}
