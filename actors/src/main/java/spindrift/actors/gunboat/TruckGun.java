package spindrift.actors.gunboat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import spindrift.actors.boat.GunSize;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.JointChain;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * Builds and poses one standard gun with its ropes and its shot. At rest it is run out, with its muzzle towards -z and
 * the deck under its trunnions at the origin.
 */
final class TruckGun {
    static final int DECK = 0;
    static final int CARRIAGE = 1;
    static final int BARREL = 2;
    static final int FORE_TRUCKS = 3;
    private static final int REAR_TRUCKS = 4;
    private static final int QUOIN = 5;
    private static final int PLATFORM = 6;

    private static final Vec3 TRUNNIONS_M = Vec3.UP.times(GunSize.TRUNNION_HEIGHT_M);

    /** The middle of each axle, whose height is the radius of its trucks. */
    private static final Vec3 FORE_AXLE_M = new Vec3(0, 0.2, -0.12);

    private static final Vec3 REAR_AXLE_M = new Vec3(0, 0.17, 0.72);

    /** How far the quoin is drawn back for each degree of elevation. */
    private static final double QUOIN_M_PER_DEG = 0.035;

    /** The ropes on the right, from the bulwark to the carriage. Those on the left mirror them. */
    private static final JointChain BREECHING =
            new JointChain(new Vec3(0.64, 0.5, -0.6), new Vec3(0.3, 0.47, 0.3), 6, PLATFORM + 1);

    private static final JointChain TACKLE =
            new JointChain(new Vec3(0.72, 0.74, -0.6), new Vec3(0.27, 0.4, 0.76), 1, BREECHING.last() + 1);

    private static final int JOINTS_PER_SIDE = TACKLE.last() - PLATFORM;

    /** The length of a breeching, which is taut at full recoil. */
    private static final double BREECHING_M = 1.8;

    private static final double BREECHING_RADIUS_M = 0.027;

    private static final Paint GUN_IRON = new Paint(Finish.ENAMEL, 0.019, 0.018, 0.017);
    private static final Paint ELM = new Paint(Finish.TIMBER, 0.19, 0.052, 0.026);
    private static final Paint MANILA = Paint.HEMP.times(1.35);

    /** The radius and z of the barrel's outside, from the mouth of its bore to the button of its cascabel. */
    private static final double[] BARREL_M = {
        0.054, -1.25, 0.097, -1.25, 0.12, -1.21, 0.118, -1.18, 0.097, -1.12, 0.089, -1.02, 0.104, -1, 0.09, -0.98,
        0.117, -0.24, 0.137, -0.225, 0.137, -0.18, 0.127, -0.17, 0.135, 0.2, 0.153, 0.21, 0.153, 0.25, 0.142, 0.26,
        0.153, 0.6, 0.167, 0.615, 0.154, 0.63, 0.158, 0.73, 0.178, 0.74, 0.178, 0.79, 0.13, 0.845, 0.05, 0.88, 0.036,
        0.92, 0.06, 0.96, 0.045, 0.995, 0, 1.005
    };

    /**
     * How a gun stands at an instant.
     *
     * @param trainDeg its bearing from the beam, clockwise
     * @param jumpDeg how far its carriage has tipped back about the rear axle
     */
    record GunPose(double trainDeg, double elevationDeg, double runInM, double jumpDeg) {}

    /**
     * What surrounds a gun, in its own frame at rest.
     *
     * @param risePerM the slope of the deck towards its right
     * @param leftM the distance outboard to where its left ropes are made fast
     * @param platformM the distance inboard that its platform reaches, which is 0 if it stands on the deck
     */
    record GunBerth(double risePerM, double leftM, double rightM, double platformM) {}

    private TruckGun() {}

    static void build(PartBuilder parts) {
        barrel(parts.onJoint(BARREL).at(TRUNNIONS_M));
        carriage(parts.onJoint(CARRIAGE));
        trucks(parts.onJoint(FORE_TRUCKS), FORE_AXLE_M);
        trucks(parts.onJoint(REAR_TRUCKS), REAR_AXLE_M);
        PartBuilder quoin = parts.onJoint(QUOIN).in(Paint.DEAL).at(Pose.of(new Vec3(0, 0.47, 0.68), 0, -17, 0));
        beam(quoin, new Vec3(0, 0, -0.22), new Vec3(0, 0, 0.2), 0.17, 0.15);
        quoin.latheAboutZ(0.018, 0.2, 0.026, 0.3, 0, 0.32);
        ropes(parts);
        shot(parts.onJoint(DECK));
        beam(parts.onJoint(PLATFORM).in(Paint.DEAL), new Vec3(0.1, -0.05, 0), new Vec3(0.1, -0.05, 1), 1.7, 0.1);
    }

    private static void barrel(PartBuilder trunnions) {
        trunnions.in(GUN_IRON).latheAboutZ(BARREL_M);
        trunnions.in(Paint.TAR.times(0.15)).latheAboutZ(0, -1, 0.056, -1, 0.056, -1.249);
        trunnions
                .paired()
                .in(GUN_IRON)
                .facing(Vec3.ZERO, Shapes.X_AXIS)
                .latheAboutZ(0.055, 0.1, 0.055, 0.285, 0, 0.285);
        beam(trunnions.in(Paint.BRASS.times(0.5)), new Vec3(0, 0.16, 0.63), new Vec3(0, 0.165, 0.74), 0.05, 0.035);
    }

    private static void carriage(PartBuilder deck) {
        PartBuilder cheek = deck.paired();
        for (int step = 0; step < 4; step++) {
            double yM = 0.31 + 0.113 * step;
            Vec3 foreM = new Vec3(0.205, yM, -0.32 + 0.008 * step);
            beam(
                    cheek.in(ELM.times(1 - 0.07 * (step % 2))),
                    foreM,
                    new Vec3(0.205, yM, 0.93 - 0.21 * step),
                    0.115,
                    0.125);
        }
        List<Vec3> capSquare = List.of(
                new Vec3(0.21, 0.718, -0.24),
                new Vec3(0.21, 0.72, -0.085),
                new Vec3(0.21, 0.775, -0.04),
                new Vec3(0.21, 0.775, 0.04),
                new Vec3(0.21, 0.72, 0.085),
                new Vec3(0.21, 0.718, 0.22));
        cheek.in(GUN_IRON).bar(capSquare, 0.085, 0.022);
        cheek.in(GUN_IRON).at(0.3, 0.47, 0.3).tube(Shapes.ring(0.05, 6), 0.012);
        beam(deck.in(ELM), new Vec3(-0.16, 0.42, -0.2), new Vec3(0.16, 0.42, -0.2), 0.1, 0.32);
        beam(deck.in(ELM), new Vec3(0, 0.37, 0.2), new Vec3(0, 0.37, 0.95), 0.22, 0.09);
        for (Vec3 axleM : List.of(FORE_AXLE_M, REAR_AXLE_M)) {
            PartBuilder axle = deck.at(axleM);
            beam(axle.in(ELM), new Vec3(-0.27, 0.03, 0), new Vec3(0.27, 0.03, 0), 0.16, 0.18);
            axle.paired().in(ELM).facing(Vec3.ZERO, Shapes.X_AXIS).latheAboutZ(0.05, 0.37, 0.05, 0.45, 0, 0.45);
            axle.paired().in(GUN_IRON).tube(List.of(new Vec3(0.42, -0.08, 0), new Vec3(0.42, 0.09, 0)), 0.011);
        }
    }

    /** Adds an axle's two trucks. Each has an iron strap across its face, which shows it rolling. */
    private static void trucks(PartBuilder deck, Vec3 axleM) {
        double radiusM = axleM.y();
        PartBuilder hub = deck.at(axleM).paired().facing(Vec3.ZERO, Shapes.X_AXIS);
        GridMesh truck = Shapes.lathed(Shapes.Z_AXIS, 0, 0.28, radiusM, 0.28, radiusM, 0.39, 0, 0.39);
        hub.in(Paint.DEAL.times(0.7))
                .add(truck.withUvs((i, j) -> new Vec2(
                        truck.point(i, j).y(),
                        truck.point(i, j).x() + truck.point(i, j).z())));
        Vec3 endM = new Vec3(0.85 * radiusM, 0, 0.39);
        beam(hub.in(GUN_IRON), new Vec3(-endM.x(), 0, endM.z()), endM, 0.016, 0.045);
    }

    private static void ropes(PartBuilder parts) {
        onChain(parts, BREECHING)
                .in(MANILA)
                .tube(
                        Shapes.curve(
                                BREECHING.links(), along -> BREECHING.fromM().mix(BREECHING.toM(), along)),
                        BREECHING_RADIUS_M);
        List<Vec3> roundTheBreech = List.of(
                BREECHING.toM(),
                new Vec3(0.29, 0.53, 0.58),
                new Vec3(0.2, 0.65, 0.83),
                new Vec3(0.06, 0.77, 0.915),
                new Vec3(0, 0.785, 0.92));
        parts.paired()
                .in(MANILA)
                .onJoints(
                        (pointM, mirrored) -> Scalars.mix(CARRIAGE, BARREL, Scalars.smoothstep(0.4, 0.85, pointM.z())))
                .tube(roundTheBreech, BREECHING_RADIUS_M);
        tackle(parts.paired());
    }

    /** Adds two blocks, each hooked to its own end, and the falls that stretch between them. */
    private static void tackle(PartBuilder sides) {
        PartBuilder tackle = sides.onJoints((pointM, mirrored) ->
                        (pointM.z() < 0.2 ? TACKLE.first() : TACKLE.last()) + (mirrored ? JOINTS_PER_SIDE : 0))
                .facing(TACKLE.fromM(), TACKLE.toM().minus(TACKLE.fromM()));
        Vec3 outerM = Shapes.Z_AXIS.times(0.33);
        Vec3 innerM = Shapes.Z_AXIS.times(TACKLE.lengthM() - 0.16);
        for (double offM : new double[] {-0.03, 0.03}) {
            tackle.in(MANILA).at(0, offM, 0).tube(List.of(outerM, innerM), 0.011);
        }
        for (Vec3 blockM : List.of(outerM, innerM)) {
            tackle.in(Paint.DEAL.times(0.6)).at(blockM).latheAboutZ(0, -0.085, 0.052, -0.045, 0.052, 0.045, 0, 0.085);
        }
        tackle.in(GUN_IRON)
                .tube(List.of(Vec3.ZERO, outerM), 0.012)
                .tube(List.of(innerM, innerM.plus(Shapes.Z_AXIS.times(0.2))), 0.012);
    }

    private static PartBuilder onChain(PartBuilder parts, JointChain chain) {
        return parts.paired()
                .onJoints((pointM, mirrored) ->
                        mirrored ? chain.jointAt(mirror(pointM)) + JOINTS_PER_SIDE : chain.jointAt(pointM));
    }

    /** Adds a rack of round shot. */
    private static void shot(PartBuilder deck) {
        PartBuilder rack = deck.at(0.8, 0, 0);
        beam(rack.in(ELM), new Vec3(0, 0.04, -0.3), new Vec3(0, 0.04, 0.3), 0.17, 0.09);
        for (int ball = 0; ball < 4; ball++) {
            rack.in(GUN_IRON)
                    .at(0, 0.115, 0.13 * ball - 0.195)
                    .lathe(0.046, -0.03, 0.054, 0, 0.046, 0.028, 0.026, 0.048, 0, 0.054);
        }
    }

    /** Adds a timber, which takes far fewer triangles than a box. */
    private static void beam(PartBuilder parts, Vec3 fromM, Vec3 toM, double widthM, double heightM) {
        parts.bar(List.of(fromM, toM), widthM, heightM);
    }

    /** Returns the gun's joints in its own frame, in the order of their numbers. */
    static List<Joint> joints(GunPose gun, GunBerth berth) {
        // The deck's slope is a shear, which leaves the trunnions at the height where the simulation has them.
        Joint deck = new Joint(new Vec3(1, berth.risePerM(), 0), Vec3.UP, Shapes.Z_AXIS, Vec3.ZERO);
        Pose trained = Pose.of(Vec3.ofBearing(gun.trainDeg(), 0).times(-gun.runInM()), gun.trainDeg(), 0, 0);
        Joint rolled = Joint.moving(Vec3.ZERO, trained).after(pitched(REAR_AXLE_M, gun.jumpDeg()));
        Joint carriage = deck.after(rolled);
        Pose bore =
                Pose.of(carriage.transformPoint(TRUNNIONS_M), gun.trainDeg(), gun.elevationDeg() + gun.jumpDeg(), 0);
        double quoinM = Scalars.clamp(QUOIN_M_PER_DEG * gun.elevationDeg(), -0.2, 0.3);
        double outM = (berth.leftM() + berth.rightM()) / 2;
        double wide = berth.platformM() > 0 ? 1 : 0;
        List<Joint> joints = new ArrayList<>(List.of(
                deck,
                carriage,
                Joint.moving(TRUNNIONS_M, bore),
                carriage.after(rolling(FORE_AXLE_M, gun.runInM())),
                carriage.after(rolling(REAR_AXLE_M, gun.runInM())),
                carriage.after(Joint.moving(Vec3.ZERO, Pose.of(new Vec3(0, -0.15 * quoinM, 0.5 * quoinM), 0, 0, 0))),
                new Joint(
                        Shapes.X_AXIS.times(wide),
                        Vec3.UP.times(wide),
                        Shapes.Z_AXIS.times(wide * (outM + berth.platformM())),
                        new Vec3(0, 0, -outM))));
        joints.addAll(ropeJoints(deck, carriage, UnaryOperator.identity(), berth.rightM()));
        joints.addAll(ropeJoints(deck, carriage, TruckGun::mirror, berth.leftM()));
        return joints;
    }

    private static List<Joint> ropeJoints(Joint deck, Joint carriage, UnaryOperator<Vec3> side, double outM) {
        List<Joint> joints = new ArrayList<>();
        for (JointChain right : List.of(BREECHING, TACKLE)) {
            JointChain rope = new JointChain(side.apply(right.fromM()), side.apply(right.toM()), right.links(), 0);
            Vec3 fastM =
                    deck.transformPoint(new Vec3(rope.fromM().x(), rope.fromM().y(), -outM));
            Vec3 ringM = carriage.transformPoint(rope.toM());
            double slackM = right.equals(TACKLE) ? 0 : Math.max(BREECHING_M - fastM.distanceTo(ringM), 0);
            Vec3 bightM = side.apply(new Vec3(0.45, -0.85, 0)).times(0.55 * Math.sqrt(slackM));
            joints.addAll(rope.along(share -> fastM.mix(ringM, share)
                    .plus(bightM.times(4 * share * (1 - share) * Scalars.smoothstep(0, 0.45, share)))));
        }
        return joints;
    }

    private static Joint rolling(Vec3 axleM, double distanceM) {
        return pitched(axleM, StrictMath.toDegrees(distanceM / axleM.y()));
    }

    private static Joint pitched(Vec3 pivotM, double pitchDeg) {
        return Joint.moving(pivotM, Pose.of(pivotM, 0, pitchDeg, 0));
    }

    private static Vec3 mirror(Vec3 pointM) {
        return new Vec3(-pointM.x(), pointM.y(), pointM.z());
    }
}
