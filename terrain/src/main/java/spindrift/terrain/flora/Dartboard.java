package spindrift.terrain.flora;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.ground.Skin;

/** Samples random points uniformly by area on a subset of a ground mesh's triangles. */
final class Dartboard {
    private final Skin skin;
    private final int[] firsts;
    private final double[] areasUpToM2;

    /** {@code firsts} holds the offset of each chosen triangle in the index array. */
    Dartboard(Skin skin, int[] firsts) {
        this.skin = skin;
        this.firsts = firsts;
        areasUpToM2 = new double[firsts.length + 1];
        Triangles mesh = skin.mesh();
        for (int index = 0; index < firsts.length; index++) {
            Vec3 corner = mesh.position(mesh.indices()[firsts[index]]);
            Vec3 side = mesh.position(mesh.indices()[firsts[index] + 1]).minus(corner);
            Vec3 other = mesh.position(mesh.indices()[firsts[index] + 2]).minus(corner);
            areasUpToM2[index + 1] = areasUpToM2[index] + side.cross(other).length() / 2;
        }
    }

    /** Returns the index offsets of the triangles whose first vertex passes a test. */
    static IntStream trianglesOf(Skin skin, IntPredicate vertexTest) {
        int[] indices = skin.mesh().indices();
        return IntStream.range(0, indices.length / 3)
                .map(triangle -> 3 * triangle)
                .filter(first -> vertexTest.test(indices[first]));
    }

    static Dartboard of(Skin skin, IntPredicate vertexTest) {
        return new Dartboard(skin, trianglesOf(skin, vertexTest).toArray());
    }

    double areaM2() {
        return areasUpToM2[firsts.length];
    }

    /** Samples one point for each {@code eachM2} of area, up to a maximum count. */
    void throwDarts(double eachM2, int most, RandomStream random, Consumer<Site> hit) {
        int darts = (int) Math.min(most, areaM2() / eachM2);
        for (int dart = 0; dart < darts; dart++) {
            int found = Arrays.binarySearch(areasUpToM2, random.unit() * areaM2());
            hit.accept(Site.within(skin, firsts[Math.min(found < 0 ? -found - 2 : found, firsts.length - 1)], random));
        }
    }
}
