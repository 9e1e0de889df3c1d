package spindrift.actors.crew;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;
import spindrift.actors.figure.Activity;
import spindrift.actors.figure.Gear;
import spindrift.actors.figure.GearModels;
import spindrift.actors.figure.Hauling;
import spindrift.actors.figure.pose.ArmGoal;
import spindrift.actors.figure.pose.BodyLean;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Gait;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.figure.pose.Pacing;
import spindrift.actors.figure.pose.Stance;
import spindrift.actors.figure.pose.Standing;
import spindrift.actors.figure.pose.Trunk;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The posts on deck, apart from those at the guns. */
final class DeckPosts {
    private DeckPosts() {}

    /** A hand who keeps watch, and now and then turns. */
    record Lookout(Vec3 placeM, double facingDeg, boolean commanding) implements Post {
        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            DoubleFunction<Stance> plan = timeS -> new Stance(
                    placeM.flat(),
                    facingDeg + 32 * foothold.whim(11, 13, 1.5, timeS),
                    0.15,
                    0.12 * foothold.trait(12) - 0.06);
            Standing.IdleHands hands = commanding
                    ? Standing.IdleHands.BEHIND_BACK
                    : List.of(Standing.IdleHands.values()).get((int) (4 * foothold.trait(13)));
            return Activity.of(Standing.posture(Gait.of(foothold, plan, Pacing.STEP_S, workedS), hands, workedS));
        }
    }

    /** A hand who goes up and down a path. */
    record Rounds(List<Vec3> pathM) implements Post {
        @Override
        public Vec3 placeM() {
            return pathM.get(0);
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            Pacing plan = new Pacing(
                    pathM.stream().map(Vec3::flat).toList(), 0.5 + 3 * foothold.trait(11), foothold.trait(12));
            return Activity.of(Standing.walking(Gait.of(foothold, plan, Pacing.STEP_S, workedS), workedS));
        }
    }

    /** A hand who hauls on a rope that leads through a block ahead of them, and rests between spells. */
    record RopeWork(Vec3 placeM, double facingDeg) implements Post {
        private static final double LEAD_M = 1.05;
        private static final double SPELL_S = 19;

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            Vec2 ahead = Vec2.ofBearing(facingDeg);
            Pose block = foothold.frameAt(placeM.flat().plus(ahead.times(LEAD_M)), facingDeg);
            Gait gait = Gait.still(foothold, Hauling.stance(placeM.flat().minus(ahead.times(0.1)), facingDeg));
            double effort = MotionCurves.plateau(
                    0, 0.06, 0.76, 0.82, Scalars.fract(workedS / SPELL_S + 0.7 * foothold.trait(11)));
            Activity hauling = Hauling.at(
                    gait,
                    block.pointToWorld(Vec3.UP.times(0.11)),
                    workedS / 1.9 + foothold.trait(12),
                    effort,
                    BodyLean.ERECT,
                    workedS);
            return Activity.of(
                    hauling.posture(),
                    hauling.gear().get(0),
                    new Gear.RigidGear(GearModels.LEAD_BLOCK, 1, block, block));
        }
    }

    /** A hand at the wheel, whose hands go round it with the rudder. */
    record Wheel(DeckSpace deck, DeckPlan.CrewStation station) implements Post {
        private static final double RADIUS_M = 0.42;
        private static final double REACH_M = 0.43;

        /** Returns the wheel's hub, from the helm station. */
        private Vec3 hubM() {
            return (deck.ship.look().hull().hasEngine() ? Frames.vector(0, 1.17, 0.45) : Frames.vector(0, 1, 0.6))
                    .times(deck.scale);
        }

        @Override
        public Vec3 placeM() {
            Vec3 aheadM = Vec2.ofBearing(station.facingDeg())
                    .times(-hubM().z() - REACH_M)
                    .atHeight(0);
            return station.atM().times(deck.scale).plus(aheadM);
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            double rudder = MotionCurves.spline(
                    step -> deck.ship.history().motionNear(0.5 * (double) step).rudder(), Scalars::mix, 2 * sceneS);
            double turnDeg = 18 * rudder + 4 * foothold.whim(11, 2.5, 1.5, workedS);
            Gait gait = Gait.still(foothold, new Stance(placeM().flat(), station.facingDeg(), 0.2, 0.03));
            Trunk trunk = Standing.lookingAbout(
                    gait.trunk(new BodyLean(0.01, 0, 0.001 * turnDeg, 5, 0), workedS), foothold, 0.35, workedS);
            Pose floor = Pose.of(placeM(), station.facingDeg(), 0, 0);
            double radiusM = Math.min(RADIUS_M * deck.scale, 0.5);
            double hubM = Math.min(hubM().y(), 1.2);
            return Activity.of(gait.posture(trunk, side -> {
                Vec2 spoke = Vec2.ofBearing(turnDeg + 58 * side.sign()).times(radiusM);
                return ArmGoal.gripping(
                        trunk, side, floor.pointToWorld(new Vec3(spoke.x(), hubM - spoke.z(), -REACH_M)), 0.3);
            }));
        }

        @Override
        public boolean reachesSide() {
            // The steamer's wheel is indoors.
            return deck.ship.look().hull() != Hull.STEAMER;
        }
    }
}
