package spindrift.terrain.rock;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.SurfaceNets;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.Volume;
import spindrift.core.noise.RandomStream;

/** Generates loose rocks, as closed meshes of about unit radius. */
public final class RockMesher {
    private static final int STONES_IN_FORMATION = 7;
    private static final double FORMATION_CELL = 0.04;
    private static final double BLEND_WIDTH = 0.07;

    /** An upper bound on a rock's radius. */
    private static final double STONE_REACH = 1.5;

    private RockMesher() {}

    /** Generates one rock, with 20 triangles times 4 for each split. */
    public static TriangleMesh boulder(long seed, int splits) {
        RockShape stone = new RockShape(new RandomStream(seed));
        return new Icosphere(splits).displaced(direction -> direction.times(stone.radiusAlong(direction)));
    }

    /** Generates a formation: the smooth union of one tall rock and several lower ones. */
    public static TriangleMesh formation(long seed) {
        RandomStream random = new RandomStream(seed);
        Volume volume = Volume.covering(new Box(new Vec3(-1.6, -0.9, -1.6), new Vec3(1.6, 1.7, 1.6)), FORMATION_CELL);
        Arrays.fill(volume.values(), -1);
        for (int index = 0; index < STONES_IN_FORMATION; index++) {
            double size = index == 0 ? 0.55 : random.between(0.25, 0.48);
            double tallness = index == 0 ? random.between(1.5, 2.1) : random.between(1, 1.8);
            Vec3 middle = Vec2.ofBearing(137.5 * index + 20 * random.gaussian())
                    .times(index == 0 ? 0 : random.between(0.4, 0.75))
                    .atHeight(0.4 * size * tallness);
            smoothUnion(volume, new RockShape(random), middle, size, tallness);
        }
        return SurfaceNets.mesh(volume);
    }

    private static void smoothUnion(Volume volume, RockShape stone, Vec3 middle, double size, double tallness) {
        float[] inside = volume.values();
        IntStream.range(0, inside.length).parallel().forEach(index -> {
            Vec3 offset = volume.positionOf(index).minus(middle);
            Vec3 local = new Vec3(offset.x(), offset.y() / tallness, offset.z());
            double distance = Math.max(local.length(), 1e-9);
            if (distance < STONE_REACH * size && !volume.onBorder(index)) {
                double depth = size * stone.radiusAlong(local.times(1 / distance)) - distance;
                double overlap = Math.max(0, 1 - Math.abs(depth - inside[index]) / BLEND_WIDTH);
                inside[index] = (float) (Math.max(depth, inside[index]) + BLEND_WIDTH * overlap * overlap / 4);
            }
        });
    }

    /** Returns each vertex's convexity: 0 in a hollow, a half on a flat, and 1 on a corner. */
    public static double[] convexities(TriangleMesh rock) {
        List<Vec3> normals = rock.normals();
        double[] turns = new double[rock.vertexCount()];
        double[] spans = new double[rock.vertexCount()];
        int[] indices = rock.indices();
        for (int corner = 0; corner < indices.length; corner++) {
            int from = indices[corner];
            Vec3 side = rock.position(indices[corner - corner % 3 + (corner + 1) % 3])
                    .minus(rock.position(from));
            turns[from] -=
                    2 * side.dot(normals.get(from)) / Math.max(normals.get(from).length(), 1e-12);
            spans[from] += side.dot(side);
        }
        Arrays.setAll(turns, vertex -> {
            double curvature = turns[vertex] / Math.max(spans[vertex], 1e-12);
            return 0.5 + 0.5 * curvature / (Math.abs(curvature) + 6);
        });
        return turns;
    }
}
