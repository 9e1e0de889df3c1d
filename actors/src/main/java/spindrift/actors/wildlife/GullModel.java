package spindrift.actors.wildlife;

import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Loft;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.SplineProfile;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The model of a herring gull, 1.4 m across. Its controls are its wingbeat's phase, its effort, how far its wings are
 * folded and its legs are down, all from 0 to 1, and its head's turn, from -1 to 1.
 */
public enum GullModel implements ModelId {
    GULL;

    /** The height of the body's centre above its feet, and above the water when it swims. */
    static final double STANDING_M = 0.2;

    static final double FLOATING_M = 0.035;
    static final double STANCE_DEG = 10;

    private static final int HEAD = 0;
    private static final int BODY = 1;
    private static final int LEGS = 2;
    private static final int STARBOARD_ARM = 3;
    private static final int PORT_ARM = 5;
    private static final double WING_M = 0.66;
    private static final double WRIST = 0.44;
    private static final Vec3 SHOULDER_M = new Vec3(0.04, 0.035, -0.04);
    private static final Vec3 NECK_M = new Vec3(0, 0.01, -0.14);
    private static final Vec3 HIP_M = new Vec3(0, -0.04, 0.03);
    private static final SplineProfile WIDTH_M =
            new SplineProfile(0.026, 0.034, 0.046, 0.068, 0.074, 0.064, 0.046, 0.044, 0.062);
    private static final SplineProfile TOP_M =
            new SplineProfile(0.04, 0.058, 0.05, 0.06, 0.064, 0.055, 0.038, 0.022, 0.012);
    private static final SplineProfile BOTTOM_M =
            new SplineProfile(0, -0.014, -0.044, -0.074, -0.08, -0.064, -0.03, 0, 0.008);
    private static final SplineProfile LEADING_M =
            new SplineProfile(-0.06, -0.075, -0.1, -0.11, -0.085, -0.04, 0.02, 0.11);
    private static final SplineProfile TRAILING_M = new SplineProfile(0.14, 0.125, 0.1, 0.08, 0.085, 0.1, 0.115, 0.12);
    private static final Rgb WHITE = new Rgb(0.86, 0.86, 0.84);
    private static final Rgb GREY = new Rgb(0.2, 0.225, 0.27);
    private static final Rgb BLACK = new Rgb(0.015, 0.015, 0.018);
    private static final Rgb BILL = new Rgb(0.85, 0.55, 0.04);
    private static final Rgb LEG = new Rgb(0.7, 0.38, 0.28);

    @Override
    public boolean hasShadowTile() {
        return false;
    }

    @Override
    public Model build() {
        Loft loft = new Loft(Material.plain(0, 0.75));
        loft.add(24, 10, GullModel::body, GullModel::plumage);
        Loft.Shape bill =
                Loft.horn(new Vec3(0, 0.02, -0.245), new Vec3(0, 0.026, -0.3), new Vec3(0, 0.006, -0.32), 0.013);
        Loft.Shape eye = Loft.ball(new Vec3(0.026, 0.034, -0.226), new Vec3(0.005, 0.005, 0.005));
        Loft.Shape leg = Loft.horn(
                new Vec3(0.025, -0.04, 0.03), new Vec3(0.025, -0.13, 0.05), new Vec3(0.025, -0.215, 0), 0.011);
        Loft.Shape foot = Loft.ball(new Vec3(0.025, -0.195, -0.005), new Vec3(0.02, 0.005, 0.032));
        loft.add(4, 5, bill, Loft.uniform(BILL, HEAD));
        loft.addPair(3, 4, eye, Loft.uniform(BLACK, HEAD));
        loft.addPair(3, 4, leg, Loft.uniform(LEG, LEGS));
        loft.addPair(3, 4, foot, Loft.uniform(LEG, LEGS));
        loft.add(14, 8, GullModel::wing, (u, v) -> feathers(u, v, STARBOARD_ARM));
        loft.addMirrored(14, 8, GullModel::wing, (u, v) -> feathers(u, v, PORT_ARM));
        return new ProceduralModel(List.of(loft.build()), GullModel::joints);
    }

    private static Vec3 body(double u, double v) {
        double round = SplineProfile.cap(u / 0.08);
        double middleM = (TOP_M.at(u) + BOTTOM_M.at(u)) / 2;
        double halfM = round * (TOP_M.at(u) - middleM);
        return Loft.ring(v, round * WIDTH_M.at(u), middleM - halfM, middleM + halfM, Scalars.mix(-0.26, 0.3, u));
    }

    private static Loft.VertexData plumage(double u, double v) {
        double back = Scalars.smoothstep(0.4, 0.8, Loft.upness(v));
        Rgb colour = WHITE.mix(GREY, back * Scalars.smoothstep(0.3, 0.4, u) * Scalars.smoothstep(0.8, 0.7, u));
        return new Loft.VertexData(colour, Scalars.mix(HEAD, BODY, Scalars.smoothstep(0.12, 0.36, u)));
    }

    /** Returns a point of the wing. u runs out from the shoulder, and v from the trailing edge over the top. */
    private static Vec3 wing(double u, double v) {
        double forward = (1 - Loft.upness(v)) / 2;
        double heightM = (1 - u)
                * (0.014 * StrictMath.sin(Scalars.TAU * v) * (0.4 + forward)
                        + 0.02 * StrictMath.sin(Math.PI * forward));
        return SHOULDER_M.plus(new Vec3(u * WING_M, heightM, Scalars.mix(TRAILING_M.at(u), LEADING_M.at(u), forward)));
    }

    private static Loft.VertexData feathers(double u, double v, int arm) {
        Rgb colour = (v > 0 && v < 0.5 ? GREY : WHITE).mix(BLACK, Scalars.smoothstep(0.7, 0.8, u));
        return new Loft.VertexData(colour, arm + Scalars.smoothstep(WRIST - 0.12, WRIST + 0.12, u));
    }

    private static List<Joint> joints(List<Double> controls) {
        double beat = Scalars.TAU * controls.get(0);
        double effort = controls.get(1);
        double folded = controls.get(2);
        double legsDown = controls.get(3);
        // The hand lags the arm, and droops in a glide: a gull's shallow M.
        Pose arm = Pose.of(SHOULDER_M, 0, 0, -(14 + effort * (36 * StrictMath.sin(beat) - 4)));
        Vec3 wristM = new Vec3(WRIST * WING_M, 0, 0);
        double sweepDeg = 9 * effort * (1 + StrictMath.cos(beat));
        double droopDeg = 10 - effort * (48 * StrictMath.sin(beat - 0.9) + 6);
        Pose hand = Pose.of(arm.pointToWorld(wristM), sweepDeg, 0, droopDeg);
        Joint inner = folding(Joint.moving(SHOULDER_M, arm), folded);
        Joint outer = folding(Joint.moving(SHOULDER_M.plus(wristM), hand), folded);
        Vec3 neckM = NECK_M.plus(new Vec3(0, 0.075, 0.035).times(folded));
        Joint head = Joint.moving(NECK_M, Pose.of(neckM, 40 * controls.get(4), -STANCE_DEG * legsDown, 0));
        Joint legs = Joint.moving(HIP_M, Pose.of(HIP_M, 0, Scalars.mix(-105, -STANCE_DEG, legsDown), 0));
        return List.of(head, Joint.IDENTITY, legs, inner, outer, mirrored(inner), mirrored(outer));
    }

    /** Blends a wing's joint towards folded: along the flank, leading edge down, and compressed as feathers overlap. */
    private static Joint folding(Joint spread, double folded) {
        Vec3 x = new Vec3(-0.095, 0.045, 0.68);
        Vec3 y = new Vec3(0.9, 0.35, 0);
        Vec3 z = new Vec3(-0.2, 0.42, 0);
        Vec3 originM = new Vec3(0.078, 0.002, -0.1)
                .minus(x.times(SHOULDER_M.x()))
                .minus(y.times(SHOULDER_M.y()))
                .minus(z.times(SHOULDER_M.z()));
        return new Joint(
                spread.x().mix(x, folded),
                spread.y().mix(y, folded),
                spread.z().mix(z, folded),
                spread.originM().mix(originM, folded));
    }

    private static Joint mirrored(Joint joint) {
        return new Joint(
                Loft.mirrored(joint.x()).times(-1),
                Loft.mirrored(joint.y()),
                Loft.mirrored(joint.z()),
                Loft.mirrored(joint.originM()));
    }
}
