package spindrift.actors.gltf;

import java.util.List;
import java.util.Map;
import spindrift.actors.model.MorphTargets;
import spindrift.core.math.Vec3;

/** Decodes a primitive's morph targets. */
final class MorphDecoder {
    static final String TANGENT = "TANGENT";

    private static final List<String> MORPHED = List.of(PrimitiveData.POSITION, PrimitiveShape.NORMAL, TANGENT);

    private MorphDecoder() {}

    /** Returns the targets, as if their weights came first in the model. */
    static MorphTargets decode(
            List<Map<String, Integer>> targets, PrimitiveData data, PrimitiveShape shape, UnusedParts unused) {
        int vertices = shape.elements().length;
        float[] offsets = new float[MorphTargets.FLOATS_PER_VERTEX * vertices * targets.size()];
        double[] maxOffsetsM = new double[targets.size()];
        for (int target = 0; target < targets.size(); target++) {
            if (!MORPHED.containsAll(targets.get(target).keySet())) {
                unused.add("morph targets' changes to texture coordinates and colours");
            }
            float[] moves = data.offsets(target, PrimitiveData.POSITION, shape.elements());
            List<float[]> changes = List.of(
                    moves, normalChanges(target, data, shape, moves), data.offsets(target, TANGENT, shape.elements()));
            for (int vertex = 0; vertex < vertices; vertex++) {
                int first = MorphTargets.FLOATS_PER_VERTEX * (target * vertices + vertex);
                for (int attribute = 0; attribute < changes.size(); attribute++) {
                    System.arraycopy(changes.get(attribute), 3 * vertex, offsets, first + 4 * attribute, 3);
                }
                Vec3 move = new Vec3(offsets[first], offsets[first + 1], offsets[first + 2]);
                maxOffsetsM[target] = Math.max(maxOffsetsM[target], move.length());
            }
        }
        return new MorphTargets(offsets, maxOffsetsM, 0);
    }

    /** Returns a target's changes to the normals. Flat faces take those of their moved corners, as glTF asks. */
    private static float[] normalChanges(int target, PrimitiveData data, PrimitiveShape shape, float[] moves) {
        if (shape.wireRadius() > 0) {
            return new float[moves.length];
        }
        if (data.has(PrimitiveShape.NORMAL)) {
            return data.offsets(target, PrimitiveShape.NORMAL, shape.elements());
        }
        return plus(PrimitiveShape.faceNormals(plus(shape.mesh().positions(), moves, 1)), shape.normals(), -1);
    }

    private static float[] plus(float[] first, float[] second, int sign) {
        float[] sum = first.clone();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += sign * second[i];
        }
        return sum;
    }
}
