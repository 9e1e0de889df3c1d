package spindrift.actors.crew;

import spindrift.actors.boat.GunSize;
import spindrift.actors.figure.Activity;
import spindrift.actors.figure.Gear;
import spindrift.actors.figure.GearModels;
import spindrift.actors.figure.Hauling;
import spindrift.actors.figure.pose.ArmGoal;
import spindrift.actors.figure.pose.BodyLean;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Gait;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.figure.pose.Stance;
import spindrift.actors.figure.pose.Standing;
import spindrift.actors.figure.pose.Trunk;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The posts at a gun. Its crew stand beside the carriage's track, and step round as it is trained. */
final class GunPosts {
    private static final double STEP_S = 0.4;

    private GunPosts() {}

    /** The hand on the gun's left who sponges and rams, and turns away behind an arm when it fires. */
    record RammerHand(GunPlace gun) implements Post {
        @Override
        public Vec3 placeM() {
            return onFloor(gun, gun.besideM(90 * gun.side(), -1, 0));
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            GunDrill drill = GunDrill.of(gun, sceneS);
            double loading = drill.loading();
            double busy = MotionCurves.plateau(0, 0.14, 0.86, 1, loading);
            double level = MotionCurves.plateau(0.03, 0.14, 0.42, 0.52, loading)
                    - MotionCurves.plateau(0.48, 0.58, 0.88, 0.99, loading);
            double out = MotionCurves.plateau(0.11, 0.22, 0.35, 0.45, loading)
                    + MotionCurves.plateau(0.55, 0.65, 0.82, 0.91, loading);
            double thrust = MotionCurves.pulse(0.21, 0.29, 0.36, loading)
                    + MotionCurves.pulse(0.64, 0.7, 0.77, loading)
                    + 0.9 * MotionCurves.pulse(0.7, 0.77, 0.83, loading);
            Gait gait = Gait.of(foothold, this::stance, STEP_S, sceneS);
            double lowM = Scalars.clamp(0.8 - GunSize.TRUNNION_HEIGHT_M * gun.size(), 0, 0.4);
            BodyLean lean = BodyLean.ERECT
                    .plus(Standing.shifting(foothold, sceneS), 0.6 * (1 - busy))
                    .plus(new BodyLean(0.08, -0.02, 0, 10, -6), busy)
                    .plus(new BodyLean(0.08 + 0.7 * lowM, -0.08, 0, 30, 0), Math.abs(level))
                    .plus(new BodyLean(0, 0.03, -0.04, 4, -14), out)
                    .plus(new BodyLean(0.02, 0, 0.1, 0, 32), thrust)
                    .plus(new BodyLean(0.1, -0.07, 0, 18, 42), drill.bracing());
            Trunk trunk = Standing.lookingAbout(gait.trunk(lean, sceneS), foothold, 0.8 * (1 - busy), sceneS)
                    .looking(20 * drill.bracing(), 14 * busy + 12 * drill.bracing());
            Pose floor = Pose.of(
                    foothold.pointAt(gait.stance().atM(), 0), gait.stance().facingDeg(), 0, 0);
            Pose staff = staff(floor, busy, level, out, thrust, sceneS);
            Posture posture = gait.posture(trunk, side -> {
                Vec3 wantedM = trunk.fromChestM(
                        0.2 * side.sign() + 0.12 * thrust, Scalars.mix(-0.06, -0.1 + 0.14 * side.sign(), busy), 0.35);
                double alongM = Scalars.clamp(
                        wantedM.minus(staff.positionM()).dot(staff.forward()),
                        -0.85 * staffScale(),
                        0.85 * staffScale());
                ArmGoal holding = ArmGoal.gripping(
                        trunk, side, staff.pointToWorld(Frames.vector(0, 0, alongM)), 0.7 * Math.abs(level));
                return side == BodySide.RIGHT
                        ? holding
                        : gait.freeArm(trunk, side)
                                .mix(shieldingFace(trunk, side), drill.bracing())
                                .mix(holding, busy);
            });
            Pose lying = foothold.frameAt(
                    floor.positionM()
                            .flat()
                            .minus(Vec2.ofBearing(gun.trainDeg(sceneS)).times(0.75)),
                    gun.trainDeg(sceneS));
            return Activity.of(
                    posture,
                    new Gear.RigidGear(
                            GearModels.RAMMER,
                            staffScale(),
                            staff,
                            Frames.at(lying, lying.pointToWorld(Vec3.UP.times(0.045)))));
        }

        private Stance stance(double sceneS) {
            double trainDeg = gun.stateAt(sceneS).trainDeg();
            Stance clear = new Stance(gun.besideM(trainDeg, -1, 0.08), trainDeg + 100, 0.17, 0);
            double loading = GunDrill.of(gun, sceneS).loading();
            return loading > 0.08 && loading < 0.85
                    ? new Stance(gun.atMuzzleM(trainDeg), trainDeg + 72, 0.2, 0)
                    : clear;
        }

        private double staffScale() {
            return Math.min(gun.size() + 0.1, 1);
        }

        /**
         * Returns the rammer's pose. It stands by the right foot, is lowered beside the barrel, and goes out through the port.
         *
         * @param level 1 with its sponge towards the gun, -1 with its head towards it, and 0 upright
         * @param out from 0 beside the barrel to 1 in front of the muzzle
         */
        private Pose staff(Pose floor, double busy, double level, double out, double thrust, double sceneS) {
            double halfM = staffScale() * GearModels.RAMMER_M / 2;
            double trainDeg = gun.trainDeg(sceneS);
            double muzzleM = gun.size() * (GunSize.MUZZLE_M - GunSize.runInM(gun.stateAt(sceneS), sceneS));
            double asideM = 0.17 * gun.size() * Scalars.smoothstep(1, 0.7, out);
            double aheadM = Scalars.mix(-0.6 * halfM, muzzleM + halfM * (0.86 - 0.85 * thrust), out);
            Vec3 boreM = Pose.of(gun.placeM(), trainDeg, 0, 0)
                    .pointToWorld(Frames.vector(-asideM, GunSize.TRUNNION_HEIGHT_M * gun.size() + asideM, aheadM));
            Vec3 uprightM =
                    floor.pointToWorld(Frames.vector(0.33 - 0.1 * busy, halfM + 0.12 * busy, 0.12 + 0.2 * busy));
            double lowered = Math.abs(level);
            Vec3 middleM = uprightM.mix(boreM, lowered);
            return Pose.of(middleM, trainDeg, 90 + 90 * level, 0);
        }
    }

    /** A hand who runs the gun out by its tackle, on its right (1) or its left (-1). */
    record TackleHand(GunPlace gun, int right) implements Post {
        /** The ring bolt of a standard gun's tackle: to the gun's side, above the deck, and towards the muzzle. */
        private static final Vec3 RING_BOLT_M = Frames.vector(0.68, 0.44, 0.42);

        @Override
        public Vec3 placeM() {
            return onFloor(gun, stance(90 * gun.side()).atM());
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            GunDrill drill = GunDrill.of(gun, sceneS);
            Gait gait = Gait.of(foothold, timeS -> stance(gun.stateAt(timeS).trainDeg()), STEP_S, sceneS);
            Vec3 boltM = Pose.of(gun.placeM(), 90 * gun.side(), 0, 0)
                    .pointToWorld(
                            new Vec3(right * RING_BOLT_M.x(), RING_BOLT_M.y(), RING_BOLT_M.z()).times(gun.size()));
            BodyLean lean = BodyLean.ERECT
                    .plus(new BodyLean(0.11, -0.03, 0.04 * right, 20, 38 * right), drill.bracing())
                    .plus(
                            new BodyLean(0.04, 0, 0, 12, -20 * right),
                            MotionCurves.plateau(0, 0.2, 0.7, 0.9, drill.loading()));
            double effort = MotionCurves.plateau(0, 0.2, 0.8, 1, drill.runningOut());
            return Hauling.at(gait, boltM, 2 * drill.runningOut() - 0.25, effort, lean, sceneS);
        }

        private Stance stance(double trainDeg) {
            return Hauling.stance(gun.besideM(trainDeg, right, right > 0 ? 0.75 : 1.05), trainDeg);
        }
    }

    /** The hand who sights the gun from behind its recoil, and fires it by a lanyard. */
    record GunLayer(GunPlace gun) implements Post {
        private static final double BEHIND_M = 0.45;

        /** The standard gun's vent: above the deck, and behind the trunnions. */
        private static final Vec3 VENT_M = Frames.vector(0, 0.88, -0.8);

        @Override
        public Vec3 placeM() {
            return onFloor(gun, stance(90 * gun.side()).atM());
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            GunDrill drill = GunDrill.of(gun, sceneS);
            Gait gait = Gait.of(foothold, timeS -> stance(gun.stateAt(timeS).trainDeg()), STEP_S, sceneS);
            BodyLean lean =
                    Standing.shifting(foothold, sceneS).plus(new BodyLean(0.16, -0.08, 0, 26, 22), drill.bracing());
            Trunk trunk = Standing.lookingAbout(gait.trunk(lean, sceneS), foothold, 1 - drill.bracing(), sceneS)
                    .looking(-22 * drill.bracing(), -10 * drill.bracing());
            Vec3 handM = trunk.fromPelvisM(0.2, 0.03, 0.27).mix(trunk.fromChestM(0.32, -0.02, 0.16), drill.bracing());
            double runInM = GunSize.runInM(gun.stateAt(sceneS), sceneS);
            Vec3 ventM = Pose.of(gun.placeM(), gun.trainDeg(sceneS), 0, 0)
                    .pointToWorld(VENT_M.plus(new Vec3(0, 0, runInM)).times(gun.size()));
            Posture posture = gait.posture(
                    trunk,
                    side -> side == BodySide.RIGHT
                            ? ArmGoal.gripping(trunk, side, handM, 0)
                            : gait.freeArm(trunk, side));
            Vec2 tailM = gait.stance()
                    .atM()
                    .plus(Vec2.ofBearing(gait.stance().facingDeg() + 70).times(0.4));
            double sagM = 0.12 * (1 - drill.bracing()) + 0.25 * runInM;
            return Activity.of(
                    posture, Gear.RopeGear.held(foothold, ventM, sagM, handM, handM.minus(Vec3.UP.times(0.05)), tailM));
        }

        private Stance stance(double trainDeg) {
            Vec2 backM = Vec2.ofBearing(trainDeg).times(GunPlace.INBOARD_M * gun.size() + BEHIND_M);
            return new Stance(gun.placeM().flat().minus(backM), trainDeg, 0.18, 0.08);
        }
    }

    private static ArmGoal shieldingFace(Trunk trunk, BodySide side) {
        return new ArmGoal(
                trunk.fromChestM(-0.02 * side.sign(), 0.38, 0.28),
                trunk.chest().directionToWorld(Frames.vector(0.6 * side.sign(), 0, 1)),
                35,
                0.3);
    }

    private static Vec3 onFloor(GunPlace gun, Vec2 atM) {
        return atM.atHeight(gun.deck().floorThrough(gun.placeM()).applyAsDouble(atM));
    }
}
