package spindrift.actors.model;

import java.util.Map;
import java.util.Optional;
import spindrift.core.mesh.TriangleMesh;

/**
 * The triangles of a model that share a material. It owns its arrays.
 *
 * @param normals three floats a vertex
 * @param uvs two floats a vertex
 * @param colours four floats a vertex: linear RGB and sky visibility
 * @param joints the same number of joint indices for each vertex, which is a multiple of four
 * @param weights the weights of those joints
 * @param rigid its joints, if it is not skinned and they may mirror or repeat it
 */
@SuppressWarnings("ArrayRecordComponent") // Submeshes are never compared.
public record Submesh(
        TriangleMesh mesh,
        float[] normals,
        float[] uvs,
        float[] colours,
        float[] joints,
        float[] weights,
        Material material,
        ExtraAttributes extras,
        Optional<MorphTargets> morphTargets,
        Optional<RigidJoints> rigid) {
    /**
     * The vertex attributes that only some submeshes have.
     *
     * @param uvSets texture coordinates by {@link TextureSampling#uvSet}. A set that is not here is {@code uvs}
     * @param tangents four floats a vertex: the direction of u, and the sign of the bitangent
     * @param transparencies one float a vertex, which is 1 less its alpha
     */
    public record ExtraAttributes(
            Map<Integer, float[]> uvSets, Optional<float[]> tangents, Optional<float[]> transparencies) {
        public static final ExtraAttributes NONE = new ExtraAttributes(Map.of(), Optional.empty(), Optional.empty());
    }

    /**
     * Consecutive joints, each of which places one copy of a whole submesh. Its vertices name the first.
     *
     * @param mirrored whether its triangles are wound for joints that mirror them
     */
    public record RigidJoints(int first, int copies, boolean mirrored) {}

    public int jointsPerVertex() {
        return joints.length / Math.max(mesh.vertexCount(), 1);
    }

    public int copies() {
        return rigid.map(RigidJoints::copies).orElse(1);
    }

    public float[] uvSet(int number) {
        return extras.uvSets().getOrDefault(number, uvs);
    }
}
