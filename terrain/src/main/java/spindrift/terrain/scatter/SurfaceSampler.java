package spindrift.terrain.scatter;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.ground.GroundMesh;

/** Samples random points uniformly by area on a subset of a ground mesh's triangles. */
final class SurfaceSampler {
    private final GroundMesh surface;
    private final int[] firsts;
    private final double[] areasUpToM2;

    /** {@code firsts} holds the offset of each chosen triangle in the index array. */
    SurfaceSampler(GroundMesh surface, int[] firsts) {
        this.surface = surface;
        this.firsts = firsts;
        areasUpToM2 = new double[firsts.length + 1];
        TriangleMesh mesh = surface.mesh();
        for (int index = 0; index < firsts.length; index++) {
            Vec3 corner = mesh.position(mesh.indices()[firsts[index]]);
            Vec3 side = mesh.position(mesh.indices()[firsts[index] + 1]).minus(corner);
            Vec3 other = mesh.position(mesh.indices()[firsts[index] + 2]).minus(corner);
            areasUpToM2[index + 1] = areasUpToM2[index] + side.cross(other).length() / 2;
        }
    }

    /** Returns the index offsets of the triangles whose first vertex passes a test. */
    static IntStream trianglesOf(GroundMesh surface, IntPredicate vertexTest) {
        int[] indices = surface.mesh().indices();
        return IntStream.range(0, indices.length / 3)
                .map(triangle -> 3 * triangle)
                .filter(first -> vertexTest.test(indices[first]));
    }

    static SurfaceSampler of(GroundMesh surface, IntPredicate vertexTest) {
        return new SurfaceSampler(surface, trianglesOf(surface, vertexTest).toArray());
    }

    double areaM2() {
        return areasUpToM2[firsts.length];
    }

    /** Samples one point for each {@code eachM2} of area, up to a maximum count. */
    void sample(double eachM2, int maxCount, RandomStream random, Consumer<SurfacePoint> action) {
        int count = (int) Math.min(maxCount, areaM2() / eachM2);
        for (int index = 0; index < count; index++) {
            int found = Arrays.binarySearch(areasUpToM2, random.unit() * areaM2());
            action.accept(SurfacePoint.within(
                    surface, firsts[Math.min(found < 0 ? -found - 2 : found, firsts.length - 1)], random));
        }
    }
}
