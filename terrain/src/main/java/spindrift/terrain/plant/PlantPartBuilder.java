package spindrift.terrain.plant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** Builds a {@link PlantPart} from vertices and triangles. */
final class PlantPartBuilder {
    /** The pattern attribute of an untextured leaf. */
    static final int SOLID = IntArrayCodec.packUnorm4x8(0, 0, 1, 0);

    /** The side of the largest card, as in prop_part.glsl. */
    private static final double LARGEST_CARD_M = 4;

    private final PlantPart.PartMaterial material;
    private final List<Vec3> positions = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();
    private final IntStream.Builder normals = IntStream.builder();
    private final IntStream.Builder colours = IntStream.builder();
    private final IntStream.Builder patterns = IntStream.builder();

    PlantPartBuilder(PlantPart.PartMaterial material) {
        this.material = material;
    }

    int vertex(Vec3 position, VertexShading shading, int pattern) {
        Vec3 normal = shading.normal().times(0.5 / Math.max(shading.normal().length(), 1e-12));
        Rgb albedo = shading.albedo();
        positions.add(position);
        normals.add(
                IntArrayCodec.packUnorm4x8(0.5 + normal.x(), 0.5 + normal.y(), 0.5 + normal.z(), shading.flutter()));
        colours.add(IntArrayCodec.packUnorm4x8(
                Math.sqrt(albedo.r()), Math.sqrt(albedo.g()), Math.sqrt(albedo.b()), shading.skyVisibility()));
        patterns.add(pattern);
        return positions.size() - 1;
    }

    void triangle(int first, int second, int third) {
        indices.add(first).add(second).add(third);
    }

    void add(TriangleMesh mesh, IntFunction<VertexShading> shadeOfVertex, int pattern) {
        int first = positions.size();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            vertex(mesh.position(vertex), shadeOfVertex.apply(vertex), pattern);
        }
        Arrays.stream(mesh.indices()).forEach(index -> indices.add(first + index));
    }

    /** Adds a textured quad, which extends {@code across} and {@code along} either way from its centre. */
    void card(LeafTile leafTile, Vec3 middle, Vec3 across, Vec3 along, VertexShading foot, VertexShading tip) {
        int first = positions.size();
        for (int corner = 0; corner < 4; corner++) {
            int right = corner & 1;
            int up = corner >> 1;
            Vec3 position = middle.plus(across.times(2 * right - 1)).plus(along.times(2 * up - 1));
            double size = 2 * across.length() / LARGEST_CARD_M;
            int pattern =
                    IntArrayCodec.packUnorm4x8((leafTile.column + right) / 2.0, (leafTile.row + up) / 2.0, 0, size);
            vertex(position, up == 0 ? foot : tip, pattern);
        }
        triangle(first, first + 1, first + 3);
        triangle(first, first + 3, first + 2);
    }

    PlantPart build() {
        return new PlantPart(
                material,
                TriangleMesh.of(positions, indices.build().toArray()),
                normals.build().toArray(),
                colours.build().toArray(),
                patterns.build().toArray());
    }
}
