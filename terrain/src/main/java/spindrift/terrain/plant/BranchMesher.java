package spindrift.terrain.plant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Box;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.SurfaceNets;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.Volume;
import spindrift.terrain.plant.Limb.RoundCone;

/**
 * Meshes a tree's limbs, as the smooth union of their distance fields. Surface nets mesh limbs that are thickened until
 * a coarse grid cannot miss them, and the vertices are then projected onto the true surface, so thin wood costs few
 * triangles.
 */
final class BranchMesher {
    private static final int CONES_IN_A_LIMB = 6;
    private static final int PROJECTION_STEPS = 3;
    private static final double STEP_M = 0.004;

    private final List<List<RoundCone>> limbs = new ArrayList<>();
    private final List<Limb> twigs = new ArrayList<>();
    private final double cellM;
    private final double stretch;

    /** The grid's cells are {@code stretch} times as tall as they are wide, since most wood stands upright. */
    BranchMesher(double cellM, double stretch) {
        this.cellM = cellM;
        this.stretch = stretch;
    }

    Limb add(Limb limb) {
        limbs.add(limb.cones(CONES_IN_A_LIMB));
        return limb;
    }

    /** Adds a twig that is too thin for the field, as a closed three-sided spike. */
    void twig(Vec3 from, Vec3 to, double radiusM) {
        twigs.add(new Limb(from, from, to, radiusM, 0));
    }

    /** Builds the part. The grain is the number of bark furrows to a metre, across and up, at most 64. */
    PlantPart build(Rgb bark, Vec2 grain, DoubleUnaryOperator skyAtHeight) {
        PlantPartBuilder part = new PlantPartBuilder(PlantPart.PartMaterial.WOOD);
        int pattern = IntArrayCodec.packUnorm4x8(grain.x() / 64, grain.z() / 64, 0, 0);
        if (!limbs.isEmpty()) {
            TriangleMesh mesh = mesh();
            IntFunction<VertexShading> shading = vertex -> {
                Vec3 point = mesh.position(vertex);
                return new VertexShading(normalAt(point), bark, skyAtHeight.applyAsDouble(point.y()), 0);
            };
            part.add(mesh, shading, pattern);
        }
        for (Limb twig : twigs) {
            TriangleMesh spike = spike(twig);
            List<Vec3> normals = spike.normals();
            double sky = skyAtHeight.applyAsDouble(twig.to().y());
            part.add(spike, vertex -> new VertexShading(normals.get(vertex), bark, sky, 0), pattern);
        }
        return part.build();
    }

    private static TriangleMesh spike(Limb twig) {
        Vec3 axis = twig.to().minus(twig.from()).normalized();
        Vec3 side = axis.cross(new Vec3(0.31, 0.07, 0.95)).normalized().times(twig.fromRadiusM());
        Vec3 other = axis.cross(side).times(Math.sqrt(0.75));
        Vec3 behind = twig.from().minus(side.times(0.5));
        List<Vec3> corners = List.of(twig.from().plus(side), behind.plus(other), behind.minus(other), twig.to());
        return TriangleMesh.of(corners, new int[] {0, 1, 3, 1, 2, 3, 2, 0, 3, 2, 1, 0});
    }

    private TriangleMesh mesh() {
        List<RoundCone> cones =
                limbs.stream().flatMap(List::stream).map(this::thickened).toList();
        Volume volume = Volume.covering(around(cones, 2), cellM);
        Arrays.fill(volume.values(), (float) -cellM);
        cones.forEach(cone -> voxelise(volume, cone));
        TriangleMesh net = SurfaceNets.mesh(volume);
        List<Vec3> tight = IntStream.range(0, net.vertexCount())
                .mapToObj(vertex -> projected(scaledUp(net.position(vertex), stretch)))
                .toList();
        return TriangleMesh.of(tight, net.indices());
    }

    private RoundCone thickened(RoundCone cone) {
        double level = cone.to().minus(cone.from()).normalized().flat().length();
        double leastM = 0.75 * cellM * Scalars.mix(1, stretch, level * level);
        return new RoundCone(
                cone.from(), cone.to(), Math.max(cone.fromRadiusM(), leastM), Math.max(cone.toRadiusM(), leastM));
    }

    /** Returns the bounds of some cones, with a margin in cells, in the grid's vertically squashed space. */
    private Box around(List<RoundCone> cones, double margin) {
        List<Vec3> ends = cones.stream()
                .flatMap(cone -> Stream.of(cone.from(), cone.to()))
                .map(end -> scaledUp(end, 1 / stretch))
                .toList();
        double radiusM = cones.stream()
                .mapToDouble(cone -> Math.max(cone.fromRadiusM(), cone.toRadiusM()))
                .max()
                .orElseThrow();
        Box box = TriangleMesh.of(ends, new int[0]).bounds();
        Vec3 slack = new Vec3(1, 1, 1).times(radiusM + margin * cellM);
        return new Box(box.low().minus(slack), box.high().plus(slack));
    }

    private void voxelise(Volume volume, RoundCone cone) {
        Box box = around(List.of(cone), 1);
        Vec3 low = box.low().minus(volume.originM()).times(1 / cellM);
        Vec3 high = box.high().minus(volume.originM()).times(1 / cellM);
        for (int z = (int) low.z() + 1; z <= high.z(); z++) {
            for (int y = (int) low.y() + 1; y <= high.y(); y++) {
                for (int x = (int) low.x() + 1; x <= high.x(); x++) {
                    int index = x + y * volume.stride(1) + z * volume.stride(2);
                    double inside = -cone.distanceM(scaledUp(volume.positionOf(index), stretch));
                    volume.values()[index] = Math.max(volume.values()[index], (float) inside);
                }
            }
        }
    }

    private static Vec3 scaledUp(Vec3 point, double factor) {
        return point.flat().atHeight(point.y() * factor);
    }

    private Vec3 projected(Vec3 start) {
        Vec3 point = start;
        for (int step = 0; step < PROJECTION_STEPS; step++) {
            point = point.minus(normalAt(point).times(distanceM(point)));
        }
        return point;
    }

    private Vec3 normalAt(Vec3 point) {
        double here = distanceM(point);
        Vec3 rise = new Vec3(
                distanceM(point.plus(new Vec3(STEP_M, 0, 0))) - here,
                distanceM(point.plus(new Vec3(0, STEP_M, 0))) - here,
                distanceM(point.plus(new Vec3(0, 0, STEP_M))) - here);
        return rise.times(1 / Math.max(rise.length(), 1e-12));
    }

    /**
     * Returns the signed distance. Limbs blend by Quilez's quadratic smooth minimum, but a limb's own cones do not, or
     * they would bulge.
     */
    private double distanceM(Vec3 point) {
        double union = Double.MAX_VALUE;
        for (List<RoundCone> limb : limbs) {
            double nearest = Double.MAX_VALUE;
            for (RoundCone cone : limb) {
                nearest = Math.min(nearest, cone.distanceM(point));
            }
            double overlap = Math.max(0, 1 - Math.abs(union - nearest) / cellM);
            union = Math.min(union, nearest) - cellM * overlap * overlap / 4;
        }
        return union;
    }
}
