package spindrift.actors.wildlife;

import java.util.List;
import java.util.stream.IntStream;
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

/** The model of a fusilier, 1 m long. Its controls are its tail beat's phase and its effort, both from 0 to 1. */
public enum FishModel implements ModelId {
    FISH;

    private static final int JOINTS = 7;
    private static final double WIDEST_SWEEP_M = 0.2;

    /** The number of wavelengths along the body. */
    private static final double WAVES = 0.8;

    private static final double TAIL_ROOT_M = 0.3;
    private static final SplineProfile HALF_DEPTH_M = new SplineProfile(0.04, 0.1, 0.128, 0.125, 0.098, 0.055, 0.022);
    private static final Rgb BACK = new Rgb(0.02, 0.1, 0.28);
    private static final Rgb FLANK = new Rgb(0.3, 0.55, 0.8);
    private static final Rgb BELLY = new Rgb(0.85, 0.85, 0.85);
    private static final Rgb YELLOW = new Rgb(0.9, 0.68, 0.03);

    @Override
    public boolean hasShadowTile() {
        return false;
    }

    @Override
    public Model build() {
        Loft loft = new Loft(new Material(Rgb.WHITE, 0.25, 0.35, Rgb.BLACK, Material.Maps.NONE, 0, true));
        loft.add(14, 10, FishModel::body, (u, v) -> {
            double upness = Loft.upness(v);
            Rgb colour = BELLY.mix(FLANK, Scalars.smoothstep(-0.6, 0, upness))
                    .mix(BACK, Scalars.smoothstep(0.2, 0.9, upness));
            double yellow = Scalars.smoothstep(0.85, 1, u + 0.45 * Math.max(upness, 0));
            return new Loft.VertexData(colour.mix(YELLOW, yellow), jointAt(body(u, v)));
        });
        fin(loft, (u, v) -> {
            double fork = 2 * u - 1;
            return new Vec3(
                    0, fork * Scalars.mix(0.022, 0.14, v), TAIL_ROOT_M - 0.01 + v * (0.07 + 0.14 * Math.abs(fork)));
        });
        fin(loft, (u, v) -> body(0.3 + 0.55 * u, 0).plus(new Vec3(0, 0.06 * v * (1 - 0.8 * u) - 0.005, 0.05 * v)));
        fin(loft, (u, v) -> body(0.6 + 0.25 * u, 0.5).plus(new Vec3(0, 0.005 - 0.05 * v * (1 - 0.8 * u), 0.04 * v)));
        Loft.Shape pectoral =
                (u, v) -> body(0.27, 0.29).plus(new Vec3(0.05 * v, -0.02 * u - 0.04 * u * v, 0.13 * v * (1 - 0.5 * u)));
        loft.addPair(1, 1, pectoral, (u, v) -> new Loft.VertexData(BELLY, jointAt(pectoral.at(u, v))));
        Loft.Shape eye = Loft.ball(body(0.1, 0.2), new Vec3(0.007, 0.016, 0.016));
        loft.addPair(3, 5, eye, (u, v) -> new Loft.VertexData(BACK.times(0.05), jointAt(eye.at(u, v))));
        return new ProceduralModel(List.of(loft.build()), FishModel::joints);
    }

    private static void fin(Loft loft, Loft.Shape shape) {
        loft.add(4, 2, shape, (u, v) -> new Loft.VertexData(YELLOW, jointAt(shape.at(u, v))));
    }

    private static Vec3 body(double u, double v) {
        double halfM = HALF_DEPTH_M.at(u) * SplineProfile.cap(u / 0.07);
        return Loft.ring(v, 0.48 * halfM, -halfM, halfM, Scalars.mix(-0.5, TAIL_ROOT_M, u));
    }

    private static double jointAt(Vec3 atM) {
        return Scalars.clamp(atM.z() + 0.5, 0, 1) * (JOINTS - 1);
    }

    /** Returns the joints from nose to tail. A wave runs down them with growing amplitude. */
    private static List<Joint> joints(List<Double> controls) {
        return IntStream.range(0, JOINTS)
                .mapToObj(index -> joint(index / (JOINTS - 1.0), controls))
                .toList();
    }

    private static Joint joint(double along, List<Double> controls) {
        Vec3 ahead = spineAt(along - 0.02, controls).minus(spineAt(along + 0.02, controls));
        Pose pose = new Pose(spineAt(along, controls), ahead.normalized(), Vec3.UP);
        return Joint.moving(new Vec3(0, 0, along - 0.5), pose);
    }

    private static Vec3 spineAt(double along, List<Double> controls) {
        double sweepM = WIDEST_SWEEP_M * controls.get(1) * (0.1 + 0.9 * along * along);
        return new Vec3(sweepM * StrictMath.sin(Scalars.TAU * (controls.get(0) - WAVES * along)), 0, along - 0.5);
    }
}
