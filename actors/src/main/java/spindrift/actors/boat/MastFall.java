package spindrift.actors.boat;

import spindrift.actors.model.Joint;
import spindrift.actors.parts.JointChain;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The fall of the part of a mast above its break, as a formula of time in the standard hull's frame. It topples about
 * the break like a hinged rod, leaves the stump, slides over the rail, floats for a moment and sinks.
 */
public final class MastFall {
    /** The age at which it is out of sight, and is no longer drawn. */
    public static final double LOST_S = 14;

    static final double GRAVITY = 9.81;

    /** The tangent of a quarter of the lean that the blow is worth, and of the lean at which it leaves the stump. */
    private static final double FIRST_LEAN = 0.03;

    private static final double LAST_LEAN = 0.27;

    /** The least angle between its fall and the centreline, so that it misses the funnel and the other masts. */
    private static final double LEAST_OFF_KEEL_DEG = 40;

    private static final double SINKS_FROM_S = 5;
    private static final double SINKING_MPS2 = 0.4;
    private static final double MOST_DRIFT_M = 9;
    private static final double TWIST_DEG = 80;

    /**
     * What decides where it is at an instant.
     *
     * @param ageS the time since the break, scaled to the standard hull
     * @param towardsDeg the bearing from the bow in which it was struck
     * @param speedMps the ship's speed then, which leaves it astern
     * @param water the sea's plane, whose height at a point is {@code water.y + water.x * x + water.z * z}
     */
    public record FallInstant(double ageS, double towardsDeg, double speedMps, Vec3 water) {}

    private final RailProfile hull;
    private final Vec3 breakM;
    private final double lengthM;
    private final Vec3 raked;

    public MastFall(DeckPlan deck, MastBreak broken) {
        this(new RailProfile(deck), deck.masts().get(broken.mast()), broken.yM());
    }

    MastFall(RailProfile hull, DeckPlan.MastLine mast, double yM) {
        this.hull = hull;
        breakM = mast.footM()
                .mix(
                        mast.topM(),
                        (yM - mast.footM().y())
                                / (mast.topM().y() - mast.footM().y()));
        raked = mast.topM().minus(mast.footM()).normalized();
        lengthM = Math.max(breakM.distanceTo(mast.topM()), 1.5);
    }

    /** Returns the point of the mast's axis at which it broke. */
    public Vec3 breakM() {
        return breakM;
    }

    /** Returns the joint that takes the part from where it stood to where it is. */
    public Joint jointAt(FallInstant now) {
        double towardsDeg = Math.IEEEremainder(now.towardsDeg, 360);
        double side = Math.copySign(1, towardsDeg);
        Vec3 out = Vec3.ofBearing(
                side * Scalars.clamp(Math.abs(towardsDeg), LEAST_OFF_KEEL_DEG, 180 - LEAST_OFF_KEEL_DEG), 0);
        // The exact motion of a uniform rod that falls from upright is 4 atan(exp(rate * t)).
        double rate = Math.sqrt(1.5 * GRAVITY / lengthM);
        double freeRad =
                4 * (StrictMath.atan(FIRST_LEAN * StrictMath.exp(rate * now.ageS)) - StrictMath.atan(FIRST_LEAN));
        double offS = Math.max(now.ageS - StrictMath.log(LAST_LEAN / FIRST_LEAN) / rate, 0);
        Vec3 heelM = heelM(out, offS, now.speedMps);
        RailProfile.RailSection section = hull.sectionAt(heelM.z());
        double toRailM = Math.max(section.halfWidthM() - Math.abs(heelM.x()), 0) / Math.abs(out.x());
        double onRailRad = StrictMath.atan2(Math.max(heelM.y() - section.railM(), 0) + 0.2, toRailM + 0.4);
        double onWaterRad = StrictMath.asin(Math.min(heelM.y() / lengthM, 0.9));
        double leanRad = Math.min(freeRad, Math.PI / 2 + Math.min(onRailRad, onWaterRad));
        double sinkingS = Math.max(now.ageS - SINKS_FROM_S, 0);
        Vec3 atM = heelM.minus(Vec3.UP.times(SINKING_MPS2 * sinkingS * sinkingS / 2));
        // It twists and loses its rake as it goes, so that it lies flat with its yards.
        double over = Scalars.smoothstep(0.3, 1.6, freeRad);
        double twistDeg = TWIST_DEG * out.x() * over;
        Joint upright = JointChain.turning(
                breakM, raked, breakM, raked.mix(Vec3.UP, over).normalized());
        Vec3 axis = Vec3.UP.times(StrictMath.cos(leanRad)).plus(out.times(StrictMath.sin(leanRad)));
        Joint fallen = JointChain.turning(breakM, Vec3.UP, atM, axis)
                .after(Joint.moving(breakM, Pose.of(breakM, twistDeg, 0, 0)))
                .after(upright);
        return onTheSea(now.water, Scalars.smoothstep(0.5, 2.5, offS)).after(fallen);
    }

    /** Returns where its broken end is, at a time after it has left the stump. */
    private Vec3 heelM(Vec3 out, double offS, double speedMps) {
        RailProfile.RailSection section = hull.sectionAt(breakM.z());
        double flightS = Math.max(Math.sqrt(2 * Math.max(breakM.y() - section.railM(), 0) / GRAVITY), 1.3);
        double clearM = (hull.sectionAt(0).halfWidthM() + 1.6) / Math.abs(out.x());
        double awayM = clearM * (1 - StrictMath.exp(-2.4 * offS * offS / (flightS * (flightS + 0.5 * offS))));
        double asternM = MOST_DRIFT_M * StrictMath.tanh(speedMps * offS * offS / (offS + 4) / MOST_DRIFT_M);
        Vec3 overM = breakM.plus(out.times(awayM)).plus(Shapes.Z_AXIS.times(asternM));
        double restM = Scalars.clamp(hull.heightM(overM), 0, Math.max(breakM.y(), section.railM() * Math.min(offS, 1)));
        return overM.flat().atHeight(Math.max(breakM.y() - GRAVITY * offS * offS / 2, restM));
    }

    /** Returns the shear that takes the hull's waterline some of the way to the sea's plane, if she lists or trims. */
    private static Joint onTheSea(Vec3 water, double share) {
        return new Joint(
                new Vec3(1, share * water.x(), 0),
                Vec3.UP,
                new Vec3(0, share * water.z(), 1),
                Vec3.UP.times(share * water.y()));
    }
}
