package spindrift.actors.wildlife;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Vec3;

/** Skins a model on the CPU as the renderer does. */
final class Skinning {
    private Skinning() {}

    /** Returns the first submesh's posed vertices, in the instance's own frame. */
    static List<Vec3> points(Model model, ModelInstance instance) {
        List<Joint> joints = model.joints(instance.controls());
        Submesh submesh = model.submeshes().get(0);
        return IntStream.range(0, submesh.mesh().vertexCount())
                .mapToObj(vertex -> {
                    Vec3 sum = Vec3.ZERO;
                    for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                        sum = sum.plus(moved(
                                        joints.get((int) submesh.joints()[slot]),
                                        submesh.mesh().position(vertex))
                                .times(submesh.weights()[slot]));
                    }
                    return sum;
                })
                .toList();
    }

    static Vec3 moved(Joint joint, Vec3 restM) {
        return joint.originM()
                .plus(joint.x().times(restM.x()))
                .plus(joint.y().times(restM.y()))
                .plus(joint.z().times(restM.z()));
    }
}
