package spindrift.actors.model;

import spindrift.core.mesh.TriangleMesh;

/**
 * The triangles of a model that share a material. It owns its arrays.
 *
 * @param normals three floats a vertex
 * @param uvs two floats a vertex
 * @param colours four floats a vertex: linear RGB and sky visibility
 * @param joints four joint indices a vertex
 * @param weights the weights of those joints
 */
@SuppressWarnings("ArrayRecordComponent") // Submeshes are never compared.
public record Submesh(
        TriangleMesh mesh,
        float[] normals,
        float[] uvs,
        float[] colours,
        float[] joints,
        float[] weights,
        Material material) {}
