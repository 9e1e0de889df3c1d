package spindrift.actors.ship;

import spindrift.actors.state.PilotState;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * Finds where a station lies as its leader turns. The convoy's line trails her course, which puts a station astern in
 * her wake. While she beats, her course is taken to be straight to windward, so that the convoy can tack together.
 *
 * @param givenM the station's distances to starboard and astern
 */
record Formation(Vec2 givenM, ScaledHull follower, ScaledHull leader) {
    /** The least distance from the leader in a turn, as a fraction of the sum of both lengths. */
    private static final double TURNING_ROOM = 0.8;

    /** The hull lengths of her run in which the leader's mean course closes on a new one by a factor of e. */
    private static final double MEAN_COURSE_RUN = 5;

    /** Returns the angles a tick later. */
    PilotState.FormationAngles next(PilotState.FormationAngles angles, PlanarMotion motion, Vec2 windMps) {
        double paceMps = Math.max(Math.abs(motion.speedMps()), 0.2 * follower.topSpeedMps());
        double closing = paceMps / (MEAN_COURSE_RUN * leader.lengthM());
        double courseTurn = motion.pilot().beating()
                ? closing * Bearings.turnDeg(motion.headingDeg() - angles.beatDeg(), Bearings.upwindDeg(windMps))
                : closing * angles.beatDeg() + motion.turnDegPerS();
        double lineTurn = angles.lagDeg() * paceMps / lagM();
        return new PilotState.FormationAngles(
                angles.beatDeg() + (motion.turnDegPerS() - courseTurn) * ShipActor.TICK_S,
                Scalars.clamp(angles.lagDeg() + (courseTurn - lineTurn) * ShipActor.TICK_S, -120, 120));
    }

    /** Returns the bearing of the convoy's line. */
    static double lineDeg(double headingDeg, PilotState.FormationAngles angles) {
        return headingDeg - angles.beatDeg() - angles.lagDeg();
    }

    /** Returns the vector from the leader to the station. A station that is close to her opens out while she turns. */
    Vec2 offsetM(double headingDeg, PilotState.FormationAngles angles) {
        double lackM = Math.max(TURNING_ROOM * (follower.lengthM() + leader.lengthM()) - givenM.length(), 0);
        double opening = lackM / Math.max(givenM.length(), 1e-9) * Scalars.smoothstep(0, 15, Math.abs(angles.lagDeg()));
        Vec2 abeam =
                Vec2.ofBearing(headingDeg - angles.beatDeg() + 90 - angles.lagDeg() * Math.max(givenM.z() / lagM(), 0));
        Vec2 ahead = Vec2.ofBearing(lineDeg(headingDeg, angles));
        return abeam.times(givenM.x()).minus(ahead.times(givenM.z())).times(1 + opening);
    }

    /** Returns the distance that the leader runs while the line closes on her course by a factor of e. */
    private double lagM() {
        return Math.max(Math.abs(givenM.z()) / 2, follower.lengthM());
    }
}
