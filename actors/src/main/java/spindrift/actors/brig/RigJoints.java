package spindrift.actors.brig;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spindrift.actors.model.Joint;
import spindrift.core.math.Vec3;

/** Numbers the joints of a brig as her parts are built, and poses them all. Joint 0 is the hull. */
final class RigJoints {
    private final List<Function<RigPose, List<Joint>>> groups = new ArrayList<>();
    private int count = 1;

    /** Adds {@code size} consecutive joints, and returns the number of the first. */
    int addAll(int size, Function<RigPose, List<Joint>> group) {
        groups.add(group);
        count += size;
        return count - size;
    }

    int add(Function<RigPose, Joint> joint) {
        return addAll(1, pose -> List.of(joint.apply(pose)));
    }

    List<Joint> posed(List<Double> controls) {
        RigPose pose = new RigPose(RigControls.of(controls));
        List<Joint> joints = new ArrayList<>(count);
        joints.add(Joint.IDENTITY);
        groups.forEach(group -> joints.addAll(group.apply(pose)));
        return joints;
    }

    /** Returns a joint that shrinks its vertices to one point, so that nothing is drawn. */
    static Joint hiddenAt(Vec3 pointM) {
        return new Joint(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, pointM);
    }

    /** Returns a joint with the axes of {@code turn}, which takes a point at rest to another. */
    static Joint carrying(Joint turn, Vec3 restM, Vec3 toM) {
        return new Joint(turn.x(), turn.y(), turn.z(), toM.minus(turn.transformDirection(restM)));
    }
}
