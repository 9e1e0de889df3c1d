package spindrift.terrain.plant;

import spindrift.core.mesh.TriangleMesh;

/** A model's triangles of one material, with three 32-bit attributes for each vertex, as prop_part.glsl reads them. */
public final class PlantPart {
    private final PartMaterial material;
    private final TriangleMesh mesh;
    private final int[] normals;
    private final int[] colours;
    private final int[] patterns;

    /** The material of a part. */
    public enum PartMaterial {
        LEAVES,
        WOOD,
        STONE
    }

    PlantPart(PartMaterial material, TriangleMesh mesh, int[] normals, int[] colours, int[] patterns) {
        this.material = material;
        this.mesh = mesh;
        this.normals = normals;
        this.colours = colours;
        this.patterns = patterns;
    }

    public PartMaterial material() {
        return material;
    }

    public TriangleMesh mesh() {
        return mesh;
    }

    /** Returns each vertex's normal and flutter amount. */
    public int[] normals() {
        return normals;
    }

    /** Returns each vertex's albedo, as a square root, and its sky visibility. */
    public int[] colours() {
        return colours;
    }

    /** Returns each vertex's leaf atlas coordinates and card size, or for wood the bark's frequency across and up. */
    public int[] patterns() {
        return patterns;
    }
}
