package spindrift.actors.figure.pose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** A figure's pose: its trunk, and the goals of its four limbs, which {@link FigureRig} solves. */
public record Posture(Trunk trunk, LegGoal leftLeg, LegGoal rightLeg, ArmGoal leftArm, ArmGoal rightArm) {
    public static Posture of(Trunk trunk, Function<BodySide, LegGoal> legs, Function<BodySide, ArmGoal> arms) {
        return new Posture(
                trunk,
                legs.apply(BodySide.LEFT),
                legs.apply(BodySide.RIGHT),
                arms.apply(BodySide.LEFT),
                arms.apply(BodySide.RIGHT));
    }

    /** Reads the result of {@link #controls}. */
    public static Posture of(List<Double> controls) {
        Iterator<Double> values = controls.iterator();
        Supplier<Vec3> vector = () -> new Vec3(values.next(), values.next(), values.next());
        Supplier<Pose> frame = () -> new Pose(vector.get(), vector.get(), vector.get());
        return of(
                new Trunk(values.next(), frame.get(), frame.get(), frame.get()),
                side -> new LegGoal(frame.get(), values.next(), values.next()),
                side -> new ArmGoal(vector.get(), vector.get(), values.next(), values.next()));
    }

    /** Returns it as the controls of a model instance. */
    public List<Double> controls() {
        List<Double> values = new ArrayList<>();
        Consumer<Vec3> vector = value -> Collections.addAll(values, value.x(), value.y(), value.z());
        Consumer<Pose> frame =
                pose -> List.of(pose.positionM(), pose.forward(), pose.up()).forEach(vector);
        values.add(trunk.size());
        List.of(trunk.pelvis(), trunk.chest(), trunk.head()).forEach(frame);
        for (LegGoal leg : List.of(leftLeg, rightLeg)) {
            frame.accept(leg.ankle());
            Collections.addAll(values, leg.toesDeg(), leg.splayDeg());
        }
        for (ArmGoal arm : List.of(leftArm, rightArm)) {
            List.of(arm.gripM(), arm.back()).forEach(vector);
            Collections.addAll(values, arm.swivelDeg(), arm.curl());
        }
        return values;
    }

    public LegGoal leg(BodySide side) {
        return side == BodySide.LEFT ? leftLeg : rightLeg;
    }

    public ArmGoal arm(BodySide side) {
        return side == BodySide.LEFT ? leftArm : rightArm;
    }

    public Posture withArms(Function<BodySide, ArmGoal> arms) {
        return of(trunk, this::leg, arms);
    }

    public Posture withLegs(Function<BodySide, LegGoal> legs) {
        return of(trunk, legs, this::arm);
    }

    public Posture mix(Posture other, double share) {
        if (share == 0 || share == 1) {
            return share == 0 ? this : other;
        }
        Trunk between = new Trunk(
                trunk.size(),
                Frames.mix(trunk.pelvis(), other.trunk.pelvis(), share),
                Frames.mix(trunk.chest(), other.trunk.chest(), share),
                Frames.mix(trunk.head(), other.trunk.head(), share));
        return of(
                between,
                side -> leg(side).mix(other.leg(side), share),
                side -> arm(side).mix(other.arm(side), share));
    }

    /** Returns it moved from the origin to a frame. */
    public Posture placed(Pose frame) {
        Trunk moved = new Trunk(
                trunk.size(),
                frame.poseToWorld(trunk.pelvis()),
                frame.poseToWorld(trunk.chest()),
                frame.poseToWorld(trunk.head()));
        return of(moved, side -> leg(side).placed(frame), side -> arm(side).placed(frame));
    }
}
