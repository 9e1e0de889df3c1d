package spindrift.actors.wildlife;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Loft;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.SplineProfile;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The model of a sea serpent, which lies straight astern from its nape at rest. */
public enum LeviathanModel implements ModelId {
    LEVIATHAN;

    static final int VERTEBRAE = 57;
    static final double SPACING_M = 1.5;

    private static final double BODY_M = (VERTEBRAE - 1) * SPACING_M;
    static final double LENGTH_M = BODY_M + LeviathanHead.LENGTH_M;

    private static final double WIDEST_GAPE_DEG = 30;
    private static final double SCALES_TILE_M = 3.6;
    private static final double PLATE_M = 0.7;
    private static final SplineProfile RADIUS_M =
            new SplineProfile(1.02, 1.3, 1.48, 1.52, 1.45, 1.35, 1.2, 1, 0.76, 0.48, 0.14);
    private static final SplineProfile CREST_M = new SplineProfile(2.7, 1.7, 1.2, 1.9, 2.1, 1.4, 1.7, 1.2, 1, 1.9, 2.2);

    @Override
    public Model build() {
        LeviathanSkin parts = new LeviathanSkin();
        LeviathanHead.addTo(parts);
        parts.skin.add(240, 28, LeviathanModel::body, (u, v) -> {
            Rgb colour = LeviathanSkin.shade(body(u, v), Loft.upness(v));
            return new Loft.VertexData(colour, 1, jointAt(u), new Vec2(3 * v, u * BODY_M / SCALES_TILE_M));
        });
        plates(parts);
        parts.fin(85, LeviathanModel::crest, 0.085, LeviathanModel::jointAt);
        parts.fin(13, LeviathanModel::tailFin, 0.06, u -> jointAt(0.88 + 0.12 * u));
        flippers(parts, 0.085, 5.6);
        flippers(parts, 0.47, 4);
        return new ProceduralModel(
                List.of(parts.skin.build(), parts.horn.build(), parts.web.build(), parts.eyes.build()),
                LeviathanModel::joints);
    }

    /** Packs the controls. {@code gape} is from 0 to 1, and the spine has a point for each vertebra, from the nape. */
    static List<Double> controls(double gape, List<Vec3> spineM) {
        List<Double> controls = new ArrayList<>(List.of(gape));
        spineM.forEach(atM -> controls.addAll(List.of(atM.x(), atM.y(), atM.z())));
        return controls;
    }

    /** Returns the joints of the jaw, and then the spine. */
    private static List<Joint> joints(List<Double> controls) {
        List<Joint> joints = new ArrayList<>();
        Pose skull = vertebra(controls, 0);
        Pose gape = Pose.of(Vec3.ZERO, 0, -WIDEST_GAPE_DEG * controls.get(0), 0);
        Vec3 hingeM = skull.pointToWorld(LeviathanHead.HINGE_M);
        Pose jaw = new Pose(hingeM, skull.directionToWorld(gape.forward()), skull.directionToWorld(gape.up()));
        joints.add(Joint.moving(LeviathanHead.HINGE_M, jaw));
        for (int index = 0; index < VERTEBRAE; index++) {
            joints.add(Joint.moving(new Vec3(0, 0, index * SPACING_M), vertebra(controls, index)));
        }
        return joints;
    }

    private static Pose vertebra(List<Double> controls, int index) {
        Vec3 forward = point(controls, Math.max(index - 1, 0))
                .minus(point(controls, Math.min(index + 1, VERTEBRAE - 1)))
                .normalized();
        Vec3 up = forward.cross(Vec3.UP).cross(forward).normalized();
        return new Pose(point(controls, index), forward, up);
    }

    private static Vec3 point(List<Double> controls, int index) {
        return new Vec3(controls.get(3 * index + 1), controls.get(3 * index + 2), controls.get(3 * index + 3));
    }

    /** Returns the body's radius at a distance behind the nape. */
    static double radiusM(double behindM) {
        return RADIUS_M.at(behindM / BODY_M);
    }

    private static double jointAt(double u) {
        return LeviathanHead.SKULL + Math.min(u, 1) * (VERTEBRAE - 1);
    }

    private static Vec3 body(double u, double v) {
        double radiusM = RADIUS_M.at(u) * SplineProfile.cap((1 - u) / 0.005);
        double ridge = 1 + 0.1 * StrictMath.pow(Math.max(Loft.upness(v), 0), 8);
        return Loft.ring(v, 0.92 * radiusM, -radiusM, radiusM * ridge, u * BODY_M);
    }

    private static Vec3 crest(double u, double v) {
        double heightM = v * CREST_M.at(u) * (1 + 0.2 * StrictMath.sin(190 * u) + 0.14 * StrictMath.sin(71 * u));
        return body(u, 0).plus(new Vec3(0, heightM - 0.1, heightM * (0.15 + 0.4 * v)));
    }

    private static Vec3 tailFin(double u, double v) {
        double depthM = v * (0.4 + 2 * u);
        return body(0.88 + 0.12 * u, 0.5).plus(new Vec3(0, 0.05 - depthM, depthM * (0.3 + 0.5 * v)));
    }

    /** Adds broad plates that overlap down the belly, as a snake's do. */
    private static void plates(LeviathanSkin parts) {
        for (int plate = 0; (plate + 1) * PLATE_M < 0.88 * BODY_M; plate++) {
            double fromM = plate * PLATE_M;
            DoubleUnaryOperator along = u -> (fromM + 1.1 * PLATE_M * u) / BODY_M;
            Loft.Shape shape = (u, v) -> {
                Vec3 atM = body(along.applyAsDouble(u), Scalars.mix(0.35, 0.65, v));
                double lift = 1 + (0.02 + 0.06 * u) * SplineProfile.cap(4 * Math.min(v, 1 - v));
                return new Vec3(atM.x() * lift, atM.y() * lift, atM.z());
            };
            parts.horn.add(3, 8, shape, (u, v) -> {
                Rgb belly = LeviathanSkin.stained(LeviathanSkin.BELLY, body(along.applyAsDouble(u), v));
                double edge = Math.max(0.85 * (1 - SplineProfile.cap(u)), StrictMath.pow(2 * v - 1, 4));
                return new Loft.VertexData(belly.mix(LeviathanSkin.BACK, edge), jointAt(along.applyAsDouble(u)));
            });
        }
    }

    private static void flippers(LeviathanSkin parts, double along, double spanM) {
        Loft.Shape outline = (u, v) -> {
            double sweep = 0.05 + 1.05 * u + 0.3 * v;
            Vec3 out = new Vec3(0.62 * StrictMath.cos(sweep), -0.78 * StrictMath.cos(sweep), StrictMath.sin(sweep));
            Vec3 rootM = body(along + 0.012 * u, 0.3).plus(new Vec3(-0.1, 0, 0));
            return rootM.plus(out.times(v * spanM * (1 - 0.4 * u)));
        };
        parts.fins(6, outline, 0.11, jointAt(along));
    }
}
