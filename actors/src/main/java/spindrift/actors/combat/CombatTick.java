package spindrift.actors.combat;

import java.util.List;
import spindrift.actors.state.Damage;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Pose;

/**
 * What the rules read at one tick.
 *
 * @param motions the bodies' motions, which have already been brought up to the tick
 */
record CombatTick(FleetState before, List<PlanarMotion> motions, FleetPoses poses) {
    /** Times within this of a tick count as that tick, whatever their rounding. */
    static final double SLACK_S = 1e-6;

    long number() {
        return before.tick() + 1;
    }

    double sceneS() {
        return (double) number() / FleetState.TICKS_PER_SECOND;
    }

    double previousS() {
        return (double) before.tick() / FleetState.TICKS_PER_SECOND;
    }

    /** Returns a body's pose. Its heave, pitch and roll are a tick old, since this tick's depend on its damage. */
    Pose poseOf(int id) {
        return poses.advanced(id, before.tick(), motions.get(id));
    }

    Pose previousPoseOf(int id) {
        return poses.advanced(id, before.tick(), before.motions().get(id));
    }

    Damage damageOf(int id) {
        return before.conditions().get(id).damage();
    }
}
