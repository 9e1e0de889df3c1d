package spindrift.actors.model;

import spindrift.core.mesh.TriangleMesh;

/** The triangles of a model that share a material. */
public final class Submesh {
    private final TriangleMesh mesh;
    private final float[] normals;
    private final float[] uvs;
    private final float[] colours;
    private final float[] joints;
    private final float[] weights;
    private final Material material;

    /**
     * Takes ownership of the arrays. Each vertex has three floats of normal, two of uv, four of colour (linear RGB and
     * sky visibility), four joint indices and their four weights.
     */
    public Submesh(
            TriangleMesh mesh,
            float[] normals,
            float[] uvs,
            float[] colours,
            float[] joints,
            float[] weights,
            Material material) {
        this.mesh = mesh;
        this.normals = normals;
        this.uvs = uvs;
        this.colours = colours;
        this.joints = joints;
        this.weights = weights;
        this.material = material;
    }

    public TriangleMesh mesh() {
        return mesh;
    }

    public float[] normals() {
        return normals;
    }

    public float[] uvs() {
        return uvs;
    }

    public float[] colours() {
        return colours;
    }

    public float[] joints() {
        return joints;
    }

    public float[] weights() {
        return weights;
    }

    public Material material() {
        return material;
    }
}
