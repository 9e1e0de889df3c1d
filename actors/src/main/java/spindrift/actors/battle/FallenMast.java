package spindrift.actors.battle;

import spindrift.actors.boat.MastBreak;
import spindrift.actors.boat.MastFall;
import spindrift.actors.boat.ShipView;
import spindrift.actors.model.Joint;
import spindrift.actors.state.Damage.BrokenMast;
import spindrift.core.math.Vec3;

/**
 * Where and when the broken part of a mast meets the sea. Positions are in the ship's frame, at her own size.
 *
 * @param heelM with {@code topM}, its two ends then
 */
record FallenMast(Vec3 breakM, Vec3 heelM, Vec3 topM, double splashS) {
    private static final double STEP_S = 0.05;

    /** It splashes when its top is this near to the water. */
    private static final double CLEARANCE_M = 0.4;

    /** Follows the fall that is drawn, on a level sea. */
    static FallenMast of(ShipView ship, BrokenMast broken) {
        double scale = ship.look().scale();
        double speedMps = ship.history().motionNear(broken.timeS()).speedMps() / Math.sqrt(scale);
        MastFall fall = new MastFall(ship.deck(), new MastBreak(broken.mast(), broken.heightM()));
        Vec3 topM = ship.deck().masts().get(broken.mast()).topM();
        for (int step = 1; ; step++) {
            double ageS = step * STEP_S;
            Joint fallen = fall.jointAt(new MastFall.FallInstant(ageS, broken.towardsDeg(), speedMps, Vec3.ZERO));
            if (fallen.transformPoint(topM).y() < CLEARANCE_M || ageS > MastFall.LOST_S) {
                return new FallenMast(
                        fall.breakM().times(scale),
                        fallen.transformPoint(fall.breakM()).times(scale),
                        fallen.transformPoint(topM).times(scale),
                        broken.timeS() + ageS * Math.sqrt(scale));
            }
        }
    }

    /** Returns the place on the water under it, a share of the way from its heel to its top. */
    Vec3 splashM(double share) {
        return heelM.mix(topM, share).flat().atHeight(0);
    }
}
