package spindrift.terrain.plant;

import spindrift.core.mesh.TriangleMesh;

/**
 * A model's triangles of one material, with three 32-bit attributes for each vertex, as prop_part.glsl reads them.
 *
 * @param normals each vertex's normal and flutter amount
 * @param colours its albedo, as a square root, and its sky visibility
 * @param patterns its leaf atlas coordinates and card size, or for wood the bark's frequency across and up
 */
@SuppressWarnings("ArrayRecordComponent")
public record PlantPart(PartMaterial material, TriangleMesh mesh, int[] normals, int[] colours, int[] patterns) {
    /** The material of a part. */
    public enum PartMaterial {
        LEAVES,
        WOOD,
        STONE
    }
}
