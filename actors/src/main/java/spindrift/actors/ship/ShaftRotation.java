package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;

/** The rotation of a steamer's engine and screw, which follows its throttle and its speed through the water. */
final class ShaftRotation {
    /** The distance that the standard steamer travels in one revolution. At top speed that is 151 a minute. */
    private static final double ADVANCE_M = 2.6;

    /** The share of the shaft's rate that the throttle sets. The water that passes the screw sets the rest. */
    private static final double DRIVEN_SHARE = 0.7;

    /** The fastest rate, which a model boat or a jump in a replay would exceed. */
    private static final double MAX_PER_SECOND = 5;

    /** The ticks between the entries of the table of revolutions. */
    private static final int STEP_TICKS = 15;

    private static final double STEP_S = STEP_TICKS * ShipActor.TICK_S;

    private final ShipTrack track;
    private final ScaledHull body;
    private final List<Double> revolutions = new ArrayList<>(List.of(0.0));

    ShaftRotation(ShipTrack track, ScaledHull body) {
        this.track = track;
        this.body = body;
    }

    /** Returns the revolutions since the scene's start, in either direction. It is negative before the start. */
    synchronized double revolutionsAt(double sceneS) {
        int step = (int) Math.max(sceneS / STEP_S, 0);
        while (revolutions.size() <= step) {
            int last = revolutions.size() - 1;
            revolutions.add(revolutions.get(last) + perSecondIn(last) * STEP_S);
        }
        return revolutions.get(step) + perSecondIn(step) * (sceneS - step * STEP_S);
    }

    private double perSecondIn(int step) {
        PlanarMotion motion = track.motionAt((long) step * STEP_TICKS);
        double orderedMps = body.topSpeedMps() * ShipDynamics.steadyShare(motion.throttle());
        double advanceMps = Math.abs(Scalars.mix(motion.speedMps(), orderedMps, DRIVEN_SHARE));
        return Math.min(advanceMps / (ADVANCE_M * body.scale()), MAX_PER_SECOND);
    }
}
