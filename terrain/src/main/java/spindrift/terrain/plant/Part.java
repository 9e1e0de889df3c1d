package spindrift.terrain.plant;

import spindrift.engine.mesh.Triangles;

/** Triangles of one material, with three words of four bytes for each vertex, as prop_part.glsl reads them. */
public final class Part {
    private final Material material;
    private final Triangles mesh;
    private final int[] normals;
    private final int[] colours;
    private final int[] patterns;

    /** What a part is made of. */
    public enum Material {
        LEAVES,
        WOOD,
        STONE
    }

    Part(Material material, Triangles mesh, int[] normals, int[] colours, int[] patterns) {
        this.material = material;
        this.mesh = mesh;
        this.normals = normals;
        this.colours = colours;
        this.patterns = patterns;
    }

    public Material material() {
        return material;
    }

    public Triangles mesh() {
        return mesh;
    }

    /** With how far the vertex flutters. */
    public int[] normals() {
        return normals;
    }

    /** The square root of the albedo, and the share of the sky that reaches it. */
    public int[] colours() {
        return colours;
    }

    /** For leaves, a place among the {@link Sprig}s and a card's size. For wood, the grain across and up. */
    public int[] patterns() {
        return patterns;
    }
}
