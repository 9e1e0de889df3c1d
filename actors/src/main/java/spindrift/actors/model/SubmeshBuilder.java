package spindrift.actors.model;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** Builds a {@link Submesh}. Triangles are wound anticlockwise as seen from outside. */
public final class SubmeshBuilder {
    private final Material material;
    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final DoubleStream.Builder normals = DoubleStream.builder();
    private final DoubleStream.Builder uvs = DoubleStream.builder();
    private final DoubleStream.Builder colours = DoubleStream.builder();
    private final DoubleStream.Builder joints = DoubleStream.builder();
    private final DoubleStream.Builder weights = DoubleStream.builder();
    private final IntStream.Builder indices = IntStream.builder();
    private int count;

    public SubmeshBuilder(Material material) {
        this.material = material;
    }

    /** Adds a vertex and returns its index. A fractional {@code joint} blends the two nearest joints. */
    public int vertex(Vec3 pointM, Vec3 normal, Vec2 uv, Rgb colour, double sky, double joint) {
        double first = Math.floor(joint);
        joints.add(first).add(Math.ceil(joint)).add(0).add(0);
        weights.add(1 - joint + first).add(joint - first).add(0).add(0);
        return addAttributes(pointM, normal, uv, colour, sky);
    }

    /** Adds a vertex that blends the four heaviest joints, given the weight of every joint, and returns its index. */
    public int vertex(Vec3 pointM, Vec3 normal, Vec2 uv, Rgb colour, double sky, double[] jointWeights) {
        List<Integer> heaviest = IntStream.range(0, jointWeights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(joint -> -jointWeights[joint]))
                .limit(4)
                .toList();
        double sum = heaviest.stream().mapToDouble(joint -> jointWeights[joint]).sum();
        for (int joint : heaviest) {
            joints.add(joint);
            weights.add(jointWeights[joint] / sum);
        }
        return addAttributes(pointM, normal, uv, colour, sky);
    }

    private int addAttributes(Vec3 pointM, Vec3 normal, Vec2 uv, Rgb colour, double sky) {
        positions.add(pointM.x()).add(pointM.y()).add(pointM.z());
        normals.add(normal.x()).add(normal.y()).add(normal.z());
        uvs.add(uv.x()).add(uv.z());
        colours.add(colour.r()).add(colour.g()).add(colour.b()).add(sky);
        return count++;
    }

    public void triangle(int first, int second, int third) {
        indices.add(first).add(second).add(third);
    }

    public void quad(int first, int second, int third, int fourth) {
        triangle(first, second, third);
        triangle(first, third, fourth);
    }

    public Submesh build() {
        TriangleMesh mesh = new TriangleMesh(floats(positions), indices.build().toArray());
        return new Submesh(
                mesh,
                floats(normals),
                floats(uvs),
                floats(colours),
                floats(joints),
                floats(weights),
                material,
                Submesh.ExtraAttributes.NONE,
                Optional.empty(),
                Optional.empty());
    }

    private static float[] floats(DoubleStream.Builder numbers) {
        return Floats.toArray(Doubles.asList(numbers.build().toArray()));
    }
}
