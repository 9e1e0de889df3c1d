package spindrift.actors.crew;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.boat.Rowboat;
import spindrift.actors.figure.Activity;
import spindrift.actors.figure.Gear;
import spindrift.actors.figure.GearModels;
import spindrift.actors.figure.pose.ArmGoal;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.actors.figure.pose.FigureRig;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Injuries;
import spindrift.actors.figure.pose.LegGoal;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.figure.pose.Standing;
import spindrift.actors.figure.pose.Trunk;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Trade;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Seats a rowboat's crew. Each rower has a pair of oars, or in a boat that seats two abreast, one oar. */
final class Oarsmen {
    private static final double LEAST_SCALE = 0.75;
    private static final double TWO_ABREAST_SCALE = 1.3;

    /** The scale above which the rowlocks are out of a seated person's reach. */
    private static final double MOST_ROWED_SCALE = 2.2;

    private static final double LONGEST_INBOARD_M = 0.92;

    /** The top of a thwart is this far below a seated person's pelvis. */
    private static final double SEAT_M = 0.125;

    /** A rower bends further by this much for each metre that an oar is beyond the reach of their arms. */
    private static final double BEND_DEG_PER_M = 110;

    private static final double ARM_REACH_M = 0.6;

    private Oarsmen() {}

    /** Returns the posts by index in the crew. The captain is the last to take an oar. */
    static SortedMap<Integer, Post> of(DeckSpace deck, List<Hand> crew, double sceneS) {
        SortedMap<Integer, Post> posts = new TreeMap<>();
        if (deck.scale < LEAST_SCALE) {
            return posts;
        }
        OarStroke stroke = new OarStroke(deck.ship, sceneS);
        List<Integer> sides = deck.scale >= TWO_ABREAST_SCALE && crew.size() > 1 ? List.of(1, -1) : List.of(0);
        Iterator<Integer> hands = IntStream.range(0, crew.size())
                .filter(hand -> crew.get(hand).alive())
                .boxed()
                .sorted(Comparator.comparing(hand -> crew.get(hand).trade() == Trade.CAPTAIN))
                .iterator();
        int rowers =
                sides.size() * Ints.constrainToRange((crew.size() - 1) / sides.size(), 1, Rowboat.ROWLOCKS_M.size());
        for (int rower = 0; rower < rowers && deck.scale <= MOST_ROWED_SCALE && hands.hasNext(); rower++) {
            posts.put(hands.next(), new Rower(deck, stroke, rower / sides.size(), sides.get(rower % sides.size())));
        }
        List<Integer> rest = Lists.reverse(Lists.newArrayList(hands));
        List<Vec3> seatsM = List.of(Rowboat.STERN_SEAT_M, Rowboat.BOW_SEAT_M);
        for (int seat = 0; seat < Math.min(rest.size(), seatsM.size()); seat++) {
            posts.put(rest.get(seat), new Passenger(seatsM.get(seat).times(deck.scale), Rowboat.FLOOR_M * deck.scale));
        }
        return posts;
    }

    /** A post on a thwart. A hand who is hurt there slumps over their knees. */
    private interface Seat extends Post {
        @Override
        default boolean reachesSide() {
            return false;
        }

        @Override
        default Posture resting(Foothold foothold, Posture from, double sceneS) {
            Posture slumped = slumped(from, 38 + 3 * MotionCurves.wave(sceneS / 2.3), 0);
            return slumped.withArms(
                    side -> side == BodySide.RIGHT ? Injuries.clutching(slumped.trunk(), side) : slumped.arm(side));
        }

        @Override
        default Posture changing(Foothold foothold, Posture from, Posture to, double progress) {
            return from.mix(to, Scalars.smoothstep(0, 1, progress));
        }

        @Override
        default Posture falling(Foothold foothold, Posture from, DeckSpace deck, double ageS) {
            return MotionCurves.through(
                    List.of(from, slumped(from, -14, 4), slumped(from, 35, 10), slumped(from, 72, 14)), ageS / 0.28);
        }

        private static Posture slumped(Posture from, double bendDeg, double sidewaysDeg) {
            Pose seat = Pose.of(from.trunk().pelvis().positionM(), Injuries.facingDeg(from), 0, 0);
            Trunk trunk = new Trunk(
                    from.trunk().size(),
                    Frames.turned(seat, 0, 0.4 * bendDeg, 0),
                    Frames.turned(seat, sidewaysDeg, bendDeg, sidewaysDeg),
                    Frames.turned(seat, 0, 1.45 * bendDeg, sidewaysDeg));
            return Posture.of(
                    trunk,
                    from::leg,
                    side -> ArmGoal.gripping(
                                    trunk,
                                    side,
                                    seat.pointToWorld(Frames.vector(0.3 * side.sign(), 0.05 - 0.004 * bendDeg, 0.36)),
                                    0.3)
                            .withCurl(0.3));
        }
    }

    /** A hand who sits facing the bow, with their hands on their knees. */
    private record Passenger(Vec3 seatM, double floorM) implements Seat {
        @Override
        public Vec3 placeM() {
            return seatM.flat().atHeight(floorM);
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            double facingDeg = seatM.z() > 0 ? 0 : 180;
            Trunk trunk = Standing.lookingAbout(
                    seated(foothold, seatM, facingDeg, 12 + MotionCurves.wave(sceneS / 3.6), 0), foothold, 1, sceneS);
            Posture sitting = Posture.of(
                    trunk,
                    side -> leg(foothold, seatM, facingDeg, side, 0.5),
                    side -> ArmGoal.hanging(trunk, side, Vec3.UP, 0));
            List<Pose> bones = FigureRig.frames(sitting);
            return Activity.of(sitting.withArms(side -> {
                Vec3 kneeM = bones.get(FigureBone.SHIN.index(side)).positionM();
                return ArmGoal.gripping(trunk, side, kneeM.plus(Vec3.UP.times(0.075)), 0.9)
                        .withCurl(0.35);
            }));
        }
    }

    /** A hand who rows, facing the stern. {@code side} is that of their one oar, or 0 if they have two. */
    private record Rower(DeckSpace deck, OarStroke stroke, int bench, int side) implements Seat {
        @Override
        public Vec3 placeM() {
            return seatM().flat().atHeight(Rowboat.FLOOR_M * deck.scale);
        }

        private Vec3 seatM() {
            Vec3 lockM = Rowboat.ROWLOCKS_M.get(bench).times(deck.scale);
            Vec3 thwartM = Rowboat.ROWING_SEATS_M.get(bench).times(deck.scale);
            return new Vec3(side * (lockM.x() - inboardM() + 0.2), thwartM.y(), thwartM.z() + 0.1 * (deck.scale - 1));
        }

        private double inboardM() {
            return Math.min(GearModels.OAR_INBOARD_M * deck.scale, LONGEST_INBOARD_M);
        }

        @Override
        public Activity working(Foothold foothold, double sceneS, double workedS) {
            double reach = stroke.reach(sceneS);
            List<Gear.RigidGear> oars = (side == 0 ? Stream.of(1, -1) : Stream.of(side))
                    .map(each -> oar(each, sceneS))
                    .toList();
            double handsM = oars.get(0).pose().positionM().z() - seatM().z();
            double bendDeg = Scalars.clamp(78 * (handsM - 0.36), -24, 48);
            // Facing the stern, the left hand is to starboard.
            Function<BodySide, Vec3> gripM = arm -> oars.get(side == 0 ? arm.index() : 0)
                    .pose()
                    .pointToWorld(Frames.vector(0, 0, arm.sign() == -side ? 0.38 : 0.07));
            for (int pass = 0; pass < 3; pass++) {
                Trunk tried = seated(foothold, seatM(), 180, bendDeg, -8 * side * reach);
                double furthestM = Stream.of(BodySide.values())
                        .mapToDouble(arm -> gripM.apply(arm).distanceTo(tried.shoulderM(arm)))
                        .max()
                        .orElseThrow();
                bendDeg += BEND_DEG_PER_M * Math.max(furthestM - ARM_REACH_M * foothold.size(), 0);
            }
            Trunk trunk = Standing.lookingAbout(
                    seated(foothold, seatM(), 180, bendDeg, -8 * side * reach), foothold, 0.25, sceneS);
            Posture posture = Posture.of(
                    trunk,
                    foot -> leg(foothold, seatM(), 180, foot, 0.66),
                    arm -> ArmGoal.gripping(trunk, arm, gripM.apply(arm), 1));
            return new Activity(posture, List.copyOf(oars));
        }

        private Gear.RigidGear oar(int oarSide, double sceneS) {
            Vec3 starboardM = Rowboat.ROWLOCKS_M.get(bench).times(deck.scale);
            Vec3 lockM = new Vec3(oarSide * starboardM.x(), starboardM.y(), starboardM.z());
            // The hands cover the same distance in any boat, about a point ahead of the chest.
            double handsM = seatM().z() + 0.47 + 0.32 * stroke.reach(sceneS) * stroke.share(oarSide, sceneS);
            double sweepDeg =
                    StrictMath.toDegrees(StrictMath.asin(Scalars.clamp((handsM - lockM.z()) / inboardM(), -0.8, 0.8)));
            double bearingDeg = oarSide * (90 - sweepDeg);
            double outboardM = (GearModels.OAR_M - OarStroke.BLADE_M) * deck.scale - inboardM();
            double dipDeg = stroke.dipDeg(lockM, bearingDeg, outboardM, sceneS);
            Pose held = Pose.of(lockM, bearingDeg, -dipDeg, oarSide * stroke.featherDeg(sceneS));
            return new Gear.RigidGear(
                    GearModels.OAR, deck.scale, gripEnd(held), gripEnd(Pose.of(lockM, oarSide * 160, -15, 0)));
        }

        private Pose gripEnd(Pose atLock) {
            return Frames.at(atLock, atLock.pointToWorld(new Vec3(0, 0, inboardM())));
        }
    }

    private static Trunk seated(Foothold foothold, Vec3 seatM, double facingDeg, double bendDeg, double twistDeg) {
        Pose seat = Pose.of(seatM.plus(Vec3.UP.times(SEAT_M * foothold.size())), facingDeg, 0, 0);
        Pose upright = Frames.upright(Vec3.ZERO, Vec3.UP.mix(foothold.up(), 0.4), seat.forward());
        return new Trunk(
                foothold.size(),
                Frames.turned(seat, 0, 0.7 * bendDeg - 10, 0),
                Frames.turned(upright, twistDeg, bendDeg + 5, 0),
                Frames.turned(upright, 0, 0.3 * bendDeg, 0));
    }

    /** Returns a leg that reaches a distance from a low seat, and less from a higher one. */
    private static LegGoal leg(Foothold foothold, Vec3 seatM, double facingDeg, BodySide side, double reachM) {
        double dropM = seatM.y() - foothold.floorM().applyAsDouble(seatM.flat());
        Vec3 offsetM = Frames.vector(0.15 * side.sign(), 0, Math.max(reachM - 0.7 * Math.max(dropM - 0.3, 0), 0.25));
        Vec2 atM = Pose.of(seatM, facingDeg, 0, 0)
                .pointToWorld(offsetM.times(foothold.size()))
                .flat();
        Pose sole = foothold.frameAt(atM, facingDeg + 10 * side.sign());
        return LegGoal.standing(foothold.size(), sole, 0).withSplay(14);
    }
}
