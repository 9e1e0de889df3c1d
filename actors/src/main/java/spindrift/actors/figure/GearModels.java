package spindrift.actors.figure;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.SplineProfile;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.SubmeshBuilder;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The models of what people work with. A rigid one lies along its z axis. */
public enum GearModels implements ModelId {
    /** A rope, whose controls are the three coordinates of each of {@link #ROPE_POINTS} points. */
    HAND_ROPE,
    /** A block that is shackled to the floor at the origin. */
    LEAD_BLOCK,
    /** A staff with its middle at the origin, a sponge at the front and a rammer's head at the back. */
    RAMMER,
    /** An oar with the end of its grip at the origin, and its blade upright at the front. */
    OAR;

    public static final int ROPE_POINTS = 25;
    public static final double RAMMER_M = 2;
    public static final double OAR_M = 2.7;

    /** The distance from the end of an oar's grip to the leather that rests in the rowlock. */
    public static final double OAR_INBOARD_M = 0.72;

    private static final double ROPE_RADIUS_M = 0.011;
    private static final int ROPE_SIDES = 6;

    @Override
    public Model build() {
        return switch (this) {
            case HAND_ROPE -> new ProceduralModel(List.of(rope()), GearModels::ropeJoints);
            case LEAD_BLOCK ->
                rigid(parts -> {
                    parts.in(Paint.TEAK)
                            .at(0, 0.1, 0)
                            .latheAboutZ(0, -0.09, 0.045, -0.07, 0.06, 0, 0.045, 0.07, 0, 0.09);
                    parts.in(Paint.TEAK.times(0.2))
                            .box(0, 0.025, 0, 0.03, 0.07, 0.06)
                            .box(0, 0.004, 0, 0.11, 0.016, 0.11);
                });
            case RAMMER ->
                rigid(parts -> {
                    parts.in(Paint.DEAL.times(1.3)).latheAboutZ(0.017, -0.85, 0.017, 0.87, 0.04, 0.9, 0.042, 1, 0, 1);
                    parts.in(new Paint(Finish.CLOTH, 0.1, 0.09, 0.075))
                            .latheAboutZ(0, -1, 0.04, -0.99, 0.054, -0.95, 0.054, -0.8, 0.04, -0.77, 0, -0.76);
                });
            case OAR -> rigid(GearModels::oar);
        };
    }

    @Override
    public boolean hasShadowTile() {
        return false;
    }

    private static Model rigid(Consumer<PartBuilder> addParts) {
        ModelBuilder model = new ModelBuilder();
        addParts.accept(model.parts());
        return ProceduralModel.rigid(model.build(-10));
    }

    private static void oar(PartBuilder parts) {
        PartBuilder wood = parts.in(Paint.DEAL.times(1.5));
        wood.latheAboutZ(0.018, -2.15, 0.022, -1.8, 0.029, -0.7, 0.028, -0.3, 0.017, -0.26, 0.019, 0, 0, 0);
        wood.add(GridMesh.of(12, 10, (along, round) -> {
            double tip = SplineProfile.cap(12 * along);
            double halfWidthM = Scalars.mix(0.075, 0.02, Scalars.smoothstep(0.3, 1, along));
            return new Vec3(
                    tip * Scalars.mix(0.008, 0.02, along) * MotionCurves.wave(round),
                    tip * halfWidthM * MotionCurves.wave(round + 0.25),
                    -OAR_M + 0.7 * along * along);
        }));
        parts.in(Paint.TEAK.times(0.5)).latheAboutZ(0.032, -0.85, 0.033, -0.42);
    }

    /** Returns a tube in which each ring is at the origin of a joint of its own. */
    private static Submesh rope() {
        SubmeshBuilder builder = new SubmeshBuilder(Material.plain(0, 0.9).asWire());
        for (int ring = 0; ring < ROPE_POINTS; ring++) {
            for (int side = 0; side < ROPE_SIDES; side++) {
                Vec3 normal = Vec2.ofBearing(360.0 * side / ROPE_SIDES).atHeight(0);
                int here = builder.vertex(
                        normal.times(ROPE_RADIUS_M),
                        normal,
                        new Vec2(ROPE_RADIUS_M, 0),
                        new Rgb(0.3, 0.21, 0.11),
                        0.8,
                        ring);
                int next = here - side + (side + 1) % ROPE_SIDES;
                if (ring > 0) {
                    builder.quad(here, next, next - ROPE_SIDES, here - ROPE_SIDES);
                }
            }
        }
        return builder.build();
    }

    private static List<Joint> ropeJoints(List<Double> controls) {
        List<Vec3> points = Lists.partition(controls, 3).stream()
                .map(xyz -> new Vec3(xyz.get(0), xyz.get(1), xyz.get(2)))
                .toList();
        List<Joint> joints = new ArrayList<>();
        Vec3 forward = new Vec3(0.6, 0.1, 0.8);
        for (int ring = 0; ring < ROPE_POINTS; ring++) {
            Vec3 along = points.get(Math.min(ring + 1, ROPE_POINTS - 1)).minus(points.get(Math.max(ring - 1, 0)));
            Pose frame = Frames.upright(points.get(ring), along.plus(Vec3.UP.times(1e-6)), forward);
            forward = frame.forward();
            joints.add(Joint.moving(Vec3.ZERO, frame));
        }
        return joints;
    }
}
