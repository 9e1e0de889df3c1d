package spindrift.actors.figure;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Something that a person works with, in the frame of their floor. */
public sealed interface Gear {
    /** Returns its instance, given the world pose of the floor's frame. */
    ModelInstance instance(Pose frame, double opacity, double waterM);

    /** Returns it a share of the way to lying on the floor. */
    Gear dropped(Foothold foothold, double share);

    /** Returns it a share of the way to the same gear in another place. */
    Gear mix(Gear other, double share);

    /** A rigid model. {@code lying} is its pose when nobody holds it. */
    record RigidGear(GearModels model, double scale, Pose pose, Pose lying) implements Gear {
        @Override
        public ModelInstance instance(Pose frame, double opacity, double waterM) {
            return new ModelInstance(model, frame.poseToWorld(pose), scale, 0, List.of(), opacity, 0, waterM);
        }

        @Override
        public Gear dropped(Foothold foothold, double share) {
            return new RigidGear(model, scale, Frames.mix(pose, lying, share), lying);
        }

        @Override
        public Gear mix(Gear other, double share) {
            RigidGear to = (RigidGear) other;
            return new RigidGear(model, scale, Frames.mix(pose, to.pose, share), to.lying);
        }
    }

    /** A rope through {@link GearModels#ROPE_POINTS} points, the first of which is made fast. */
    record RopeGear(List<Vec3> pointsM) implements Gear {
        private static final double RESTING_M = 0.012;

        /** Returns a rope that is made fast at a point, passes through two hands, and ends on the floor. */
        public static RopeGear held(Foothold foothold, Vec3 fastM, double sagM, Vec3 firstM, Vec3 secondM, Vec2 tailM) {
            List<Vec3> points = new ArrayList<>();
            for (int point = 0; point <= 8; point++) {
                double share = point / 8.0;
                points.add(fastM.mix(firstM, share).minus(foothold.up().times(4 * sagM * share * (1 - share))));
            }
            points.add(secondM);
            Vec3 restM = foothold.pointAt(tailM, RESTING_M);
            for (int point = 1; point <= 7; point++) {
                double share = point / 7.0;
                points.add(secondM.mix(restM, share * share * 0.5 + 0.5 * share)
                        .flat()
                        .atHeight(Scalars.mix(secondM.y(), restM.y(), Scalars.smoothstep(-0.3, 1, share))));
            }
            for (int point = 1; points.size() < GearModels.ROPE_POINTS; point++) {
                Vec2 turnM = Vec2.ofBearing(48 * point)
                        .times(0.13 - 0.004 * point)
                        .minus(Vec2.ofBearing(0).times(0.13));
                points.add(foothold.pointAt(tailM.plus(turnM), RESTING_M));
            }
            return new RopeGear(points);
        }

        @Override
        public ModelInstance instance(Pose frame, double opacity, double waterM) {
            List<Double> controls = pointsM.stream()
                    .flatMap(point -> Stream.of(point.x(), point.y(), point.z()))
                    .toList();
            return new ModelInstance(GearModels.HAND_ROPE, frame, 1, 0, controls, opacity, 0, waterM);
        }

        @Override
        public Gear mix(Gear other, double share) {
            return new RopeGear(Streams.zip(
                            pointsM.stream(), ((RopeGear) other).pointsM.stream(), (from, to) -> from.mix(to, share))
                    .toList());
        }

        @Override
        public Gear dropped(Foothold foothold, double share) {
            return new RopeGear(IntStream.range(0, pointsM.size())
                    .mapToObj(point -> pointsM.get(point)
                            .mix(
                                    foothold.pointAt(pointsM.get(point).flat(), RESTING_M),
                                    share * Scalars.smoothstep(-1, 4, point) * Math.min(point, 1)))
                    .toList());
        }
    }
}
