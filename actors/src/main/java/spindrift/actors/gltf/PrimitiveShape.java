package spindrift.actors.gltf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/**
 * The triangles that show a primitive. A line becomes a thin square tube, and a point a small octahedron.
 *
 * @param elements for each vertex, its element in the primitive's attributes
 * @param wireRadius the radius of its tubes or octahedra, in the mesh's units, or 0 if it has faces
 */
@SuppressWarnings("ArrayRecordComponent") // Shapes are never compared.
record PrimitiveShape(int[] elements, TriangleMesh mesh, float[] normals, double wireRadius) {
    /** The number of triangles that show one point or line. */
    static final int WIRE_TRIANGLES = 8;

    static final String NORMAL = "NORMAL";

    /** The radius of a line, which is that of a rope, unless that is over a fraction of the primitive's size. */
    private static final double LINE_RADIUS_M = 0.012;

    private static final double MAX_RADIUS_PER_SIZE = 1.0 / 300;
    private static final double POINT_RADIUS_IN_LINES = 3;

    private static final List<Vec3> OCTAHEDRON = List.of(
            new Vec3(1, 0, 0),
            new Vec3(0, 1, 0),
            new Vec3(0, 0, 1),
            new Vec3(-1, 0, 0),
            new Vec3(0, -1, 0),
            new Vec3(0, 0, -1));

    private static final int[] OCTAHEDRON_FACES = {
        0, 1, 2, 1, 3, 2, 3, 4, 2, 4, 0, 2, 1, 0, 5, 3, 1, 5, 4, 3, 5, 0, 4, 5
    };
    private static final int[] TUBE_FACES = {0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7};

    /** Builds the shape. {@code scale} is the metres in one of the mesh's units. */
    static PrimitiveShape of(PrimitiveData data, PrimitiveMode mode, double scale) {
        int[] corners = new int[mode.corners * mode.shapesIn(data.indexCount)];
        Arrays.setAll(corners, i -> data.element(mode.placeOf(i / mode.corners, i % mode.corners, data.indexCount)));
        if (!mode.hasFaces()) {
            return wires(data, corners, mode == PrimitiveMode.POINTS, scale);
        }
        boolean smooth = data.has(NORMAL);
        // Without normals every face is flat, so no two share a vertex.
        int[] elements = smooth ? usedBy(corners) : corners;
        int[] indices = new int[corners.length];
        Arrays.setAll(indices, i -> smooth ? Arrays.binarySearch(elements, corners[i]) : i);
        TriangleMesh mesh = new TriangleMesh(data.attribute(PrimitiveData.POSITION, 3, 0, elements), indices);
        float[] normals = smooth ? data.attribute(NORMAL, 3, 0, elements) : faceNormals(mesh.positions());
        return new PrimitiveShape(elements, mesh, normals, 0);
    }

    /** Returns the sorted vertices that the corners use, since many primitives may share one large accessor. */
    private static int[] usedBy(int[] corners) {
        BitSet used = new BitSet();
        IntStream.of(corners).forEach(used::set);
        return used.stream().toArray();
    }

    private static PrimitiveShape wires(PrimitiveData data, int[] corners, boolean points, double scale) {
        int around = points ? OCTAHEDRON.size() : 4;
        int perShape = points ? around : 2 * around;
        int[] elements = new int[around * corners.length];
        Arrays.setAll(elements, vertex -> corners[vertex / around]);
        int[] faces = points ? OCTAHEDRON_FACES : TUBE_FACES;
        int[] indices = new int[elements.length / perShape * faces.length];
        Arrays.setAll(indices, i -> i / faces.length * perShape + faces[i % faces.length]);
        TriangleMesh axes = new TriangleMesh(data.attribute(PrimitiveData.POSITION, 3, 0, elements), indices);
        Box box = axes.bounds();
        double size = box.high().distanceTo(box.low());
        double rope = LINE_RADIUS_M / (scale > 0 ? scale : 1);
        double radius =
                (points ? POINT_RADIUS_IN_LINES : 1) * (size > 0 ? Math.min(rope, MAX_RADIUS_PER_SIZE * size) : rope);
        float[] positions = new float[3 * elements.length];
        float[] normals = new float[positions.length];
        for (int vertex = 0; vertex < elements.length; vertex++) {
            int first = vertex / perShape * perShape;
            Vec3 normal = points
                    ? OCTAHEDRON.get(vertex % around)
                    : tubeNormal(axes.position(first + around).minus(axes.position(first)), vertex % around);
            put(normals, vertex, normal);
            put(positions, vertex, axes.position(vertex).plus(normal.times(radius)));
        }
        return new PrimitiveShape(elements, new TriangleMesh(positions, indices), normals, radius);
    }

    /** Returns one of four directions that go anticlockwise round a line. */
    private static Vec3 tubeNormal(Vec3 line, int quarter) {
        Vec3 along = line.length() > 0 ? line.normalized() : Vec3.UP;
        Vec3 side = along.cross(Math.abs(along.y()) < 0.5 ? Vec3.UP : OCTAHEDRON.get(0))
                .normalized();
        return (quarter % 2 == 0 ? side : along.cross(side)).times(quarter < 2 ? 1 : -1);
    }

    /** Returns flat normals for faces that share no vertices. */
    static float[] faceNormals(float[] positions) {
        TriangleMesh faces = new TriangleMesh(positions, new int[0]);
        float[] normals = new float[positions.length];
        for (int first = 0; first < faces.vertexCount(); first += 3) {
            Vec3 corner = faces.position(first);
            Vec3 across = faces.position(first + 1)
                    .minus(corner)
                    .cross(faces.position(first + 2).minus(corner));
            Vec3 normal = across.length() > 0 ? across.normalized() : Vec3.UP;
            for (int vertex = first; vertex < first + 3; vertex++) {
                put(normals, vertex, normal);
            }
        }
        return normals;
    }

    private static void put(float[] values, int vertex, Vec3 value) {
        values[3 * vertex] = (float) value.x();
        values[3 * vertex + 1] = (float) value.y();
        values[3 * vertex + 2] = (float) value.z();
    }
}
