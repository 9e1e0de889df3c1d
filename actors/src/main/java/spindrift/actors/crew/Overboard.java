package spindrift.actors.crew;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.figure.pose.ArmGoal;
import spindrift.actors.figure.pose.BodyLean;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Gait;
import spindrift.actors.figure.pose.Injuries;
import spindrift.actors.figure.pose.LegGoal;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.figure.pose.Stance;
import spindrift.actors.figure.pose.Swimming;
import spindrift.actors.figure.pose.Trunk;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The motion of a hand who leaves a sinking ship: they hurry to the rail, climb onto it, jump, and swim away. */
final class Overboard {
    private static final double TURN_S = 0.8;
    private static final double HURRY_MPS = 1.6;
    private static final double STEP_S = 0.38;
    private static final double CLIMB_S = 1.3;
    private static final double GRAVITY = 9.81;

    /** The speeds of the jump, upwards and outwards, and the time in which the outward one decays. */
    private static final double JUMP_UP_MPS = 1.8;

    private static final double JUMP_OUT_MPS = 2.6;
    private static final double SLOWING_S = 1.3;

    /** A swimmer's first speed, and the distance at which they stop and tread water. */
    private static final double SWIM_MPS = 0.5;

    private static final double SWIM_M = 25;

    private final DeckSpace deck;
    private final HandMotion hand;
    private final double leavesS;
    private final Posture first;
    private final Stance start;
    private final Stance end;
    private final Pose rail;
    private final double arrivesS;

    Overboard(DeckSpace deck, HandMotion hand, double leavesS) {
        this.deck = deck;
        this.hand = hand;
        this.leavesS = leavesS;
        first = hand.at(leavesS).posture();
        start = new Stance(Injuries.placeM(first), Injuries.facingDeg(first), 0.11, 0);
        int side = start.atM().x() < 0 ? -1 : 1;
        double endM = 0.43 * deck.scale * deck.ship.look().hull().lengthM();
        double zM = IntStream.rangeClosed(-5, 5)
                .mapToObj(step -> Scalars.clamp(start.atM().z() + 0.2 * step, -endM, endM))
                .max(Comparator.comparingDouble(place ->
                        Math.min(deck.gunClearanceM(new Vec2(deck.roomM(place), place)), 0.4)
                                - 0.1 * Math.abs(place - start.atM().z())))
                .orElseThrow();
        Vec3 topM = deck.railM(zM);
        end = new Stance(
                new Vec2(side * Math.max(topM.x() - 0.45, 0), zM),
                start.facingDeg() + Math.IEEEremainder(90 * side - start.facingDeg(), 360),
                0.11,
                0);
        double floorM = hand.footingAt(leavesS).floorM().applyAsDouble(end.atM());
        boolean raised = floorM > topM.y();
        rail = Pose.of(
                new Vec3(raised ? end.atM().x() : side * topM.x(), Math.max(topM.y(), floorM), zM), 90 * side, 0, 0);
        arrivesS = leavesS + TURN_S + start.atM().distanceTo(end.atM()) / HURRY_MPS + 2 * STEP_S;
    }

    ModelInstance instanceAt(double sceneS, double opacity) {
        Pose ship = deck.ship.poses().apply(sceneS);
        double jumpsS = arrivesS + CLIMB_S;
        if (sceneS < jumpsS) {
            return hand.person.instance(aboard(sceneS), ship, opacity, deck.ship.waterM(sceneS));
        }
        double ageS = sceneS - jumpsS;
        Pose then = deck.ship.poses().apply(jumpsS);
        Posture crouched = perched().placed(then);
        Vec3 fromM = crouched.trunk().pelvis().positionM();
        double outDeg = then.directionToWorld(rail.forward()).flat().bearingDeg();
        double outM = JUMP_OUT_MPS * SLOWING_S * (1 - StrictMath.exp(-ageS / SLOWING_S))
                + SWIM_M * (1 - StrictMath.exp(-ageS * SWIM_MPS / SWIM_M));
        Vec2 carriedM = deck.ship.history().motionNear(jumpsS).velocityMps().times(1 - StrictMath.exp(-ageS));
        Vec2 atM = fromM.flat().plus(Vec2.ofBearing(outDeg).times(outM)).plus(carriedM);
        double waterM = deck.ship.environment().waterHeightM(atM, sceneS);
        double size = hand.person.size();
        double floatingM = waterM - size * Swimming.DEPTH_M - 0.9 * MotionCurves.pulse(0.3, 1.1, 2.6, ageS);
        double risingM = Scalars.mix(Math.min(fromM.y(), floatingM), floatingM, Scalars.smoothstep(0, 1, ageS));
        double heightM = Math.max(fromM.y() + (JUMP_UP_MPS - GRAVITY * ageS / 2) * ageS, risingM);
        Posture free = Swimming.leaping(size)
                .mix(
                        Swimming.stroke(size, sceneS / 1.7 + Hash.unit(hand.person.seed())),
                        Scalars.smoothstep(0.9, 2, ageS))
                .placed(Pose.of(Vec3.ZERO, outDeg, 0, 0));
        Posture posture =
                crouched.placed(Pose.of(fromM.times(-1), 0, 0, 0)).mix(free, Scalars.smoothstep(0, 0.45, ageS));
        return hand.person.instance(posture, Pose.of(atM.atHeight(heightM), 0, 0, 0), opacity, waterM);
    }

    private Posture aboard(double sceneS) {
        Foothold foothold = hand.footingAt(sceneS);
        Gait gait = Gait.of(foothold, this::stance, STEP_S, sceneS);
        Trunk trunk = gait.trunk(new BodyLean(0.05, 0, 0, 14, 0), sceneS);
        Posture hurrying = gait.posture(trunk, side -> gait.freeArm(trunk, side));
        if (sceneS < arrivesS) {
            return Injuries.stepping(foothold, first, hurrying, Math.min((sceneS - leavesS) / TURN_S, 1));
        }
        Posture perched = perched();
        Posture reaching = hurrying.withArms(side -> hurrying.arm(side).mix(perched.arm(side), 0.9));
        Posture mounting = reaching.mix(perched, 0.45)
                .withArms(perched::arm)
                .withLegs(side -> side == BodySide.RIGHT
                        ? perched.leg(side).moved(Vec3.UP.times(0.1))
                        : hurrying.leg(side).mix(perched.leg(side), 0.2));
        return MotionCurves.through(List.of(hurrying, reaching, mounting, perched), 4 * (sceneS - arrivesS) / CLIMB_S);
    }

    private Stance stance(double sceneS) {
        double walkS = arrivesS - 2 * STEP_S - leavesS - TURN_S;
        Stance placed = start.mix(end, Scalars.clamp((sceneS - leavesS - TURN_S) / Math.max(walkS, 0.1), 0, 1));
        double facingDeg = start.mix(end, Scalars.clamp((sceneS - leavesS) / (1.5 * TURN_S), 0, 1))
                .facingDeg();
        return new Stance(placed.atM(), facingDeg, placed.widthM(), 0);
    }

    /** Returns the posture of a person who crouches on the rail. */
    private Posture perched() {
        double size = hand.person.size();
        Pose pelvis = Frames.at(
                Frames.turned(rail, 0, 35, 0),
                rail.pointToWorld(Frames.vector(0, 0.42, -0.28).times(size)));
        Trunk trunk = new Trunk(size, pelvis, Frames.turned(rail, 0, 62, 0), Frames.turned(rail, 0, 25, 0));
        return Posture.of(
                trunk,
                side -> LegGoal.standing(
                        size, Frames.at(rail, rail.pointToWorld(Frames.vector(0.13 * side.sign(), 0, -0.1))), 15),
                side -> ArmGoal.gripping(
                                trunk, side, rail.pointToWorld(Frames.vector(0.33 * side.sign(), 0.05, 0.03)), 0.6)
                        .withCurl(0.6));
    }
}
