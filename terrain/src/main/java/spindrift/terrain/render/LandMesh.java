package spindrift.terrain.render;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.VertexClustering;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.terrain.ground.GroundMesh;

/**
 * An island's surface mesh on the device, in chunks, at several levels of detail. Each level merges vertices of the one
 * before, which morph into place first, so nothing pops and neighbouring chunks always meet.
 */
final class LandMesh {

    /** The finest level ends where its cells are this many pixels wide, but is at least so many cells deep. */
    private static final double MIN_CELL_PX = 4.5;

    private static final double MIN_CELLS = 260;

    /** Where a level's vertices begin to morph, as a fraction of the range at which it ends. */
    private static final double MORPH_START = 0.75;

    /** One level of detail. {@code starts} holds each chunk's first index, and then the end of the last. */
    private record MeshLod(Mesh mesh, List<Integer> starts) {}

    /** The box around the island's land and plants, in its own frame. */
    final Box bounds;

    private final double cellM;
    private final List<Box> chunks;
    private final List<MeshLod> levels;

    LandMesh(GlScope scope, LandGeometry geometry) {
        cellM = geometry.cellM;
        chunks = geometry.chunks;
        Box land = chunks.stream()
                .filter(chunk -> chunk.high().y() > 0)
                .reduce(Box::union)
                .orElse(new Box(Vec3.ZERO, Vec3.ZERO));
        bounds = new Box(land.low(), land.high().plus(Vec3.UP.times(LoadedIsland.PLANTS_M)));
        levels = geometry.levels.stream()
                .map(level -> load(scope, level.ground(), level.coarser(), level.merged(), level.indices()))
                .toList();
    }

    private static MeshLod load(
            GlScope scope, GroundMesh ground, GroundMesh coarser, VertexClustering merged, List<int[]> indices) {
        int count = ground.mesh().vertexCount();
        float[] targets = new float[3 * count];
        for (int vertex = 0; vertex < count; vertex++) {
            System.arraycopy(coarser.mesh().positions(), 3 * merged.clusterOf(vertex), targets, 3 * vertex, 3);
        }
        int[] clusters = IntStream.range(0, count).map(merged::clusterOf).toArray();
        Function<int[], GpuBuffer> ofTargets = packed -> GpuBuffer.of(
                scope, Arrays.stream(clusters).map(cluster -> packed[cluster]).toArray());
        int[] starts = new int[indices.size() + 1];
        Arrays.setAll(starts, chunk -> chunk == 0 ? 0 : starts[chunk - 1] + indices.get(chunk - 1).length);
        Mesh mesh = new Mesh(scope, Ints.concat(indices.toArray(int[][]::new)))
                .floats(0, 3, GpuBuffer.of(scope, ground.mesh().positions()))
                .bytes(1, GpuBuffer.of(scope, ground.normals()))
                .bytes(2, GpuBuffer.of(scope, ground.covers()))
                .floats(3, 3, GpuBuffer.of(scope, targets))
                .bytes(4, ofTargets.apply(coarser.normals()))
                .bytes(5, ofTargets.apply(coarser.covers()));
        return new MeshLod(mesh, Ints.asList(starts));
    }

    /** Returns whether any chunk that rises above a height is within a distance of a point. */
    boolean comesWithin(double distanceM, Vec3 pointM, double aboveM) {
        return chunks.stream().anyMatch(chunk -> chunk.high().y() > aboveM && chunk.distanceTo(pointM) < distanceM);
    }

    /** Draws the wanted chunks, nearest first, choosing levels for an eye in the island's frame. */
    void draw(Program program, Vec3 eyeM, double pixelAngle, Predicate<Box> wanted, Facing facing) {
        double firstRangeM = cellM * Math.max(1 / (MIN_CELL_PX * pixelAngle), MIN_CELLS);
        Vec3 margin = new Vec3(1, 1, 1).times(cellM * (1 << levels.size()));
        IntStream.range(0, chunks.size())
                .boxed()
                .sorted(Comparator.comparingDouble(chunk -> chunks.get(chunk).distanceTo(eyeM)))
                .forEach(chunk -> {
                    Box box = chunks.get(chunk);
                    int level = 0;
                    while (level < levels.size() - 1
                            && box.distanceTo(eyeM) > (firstRangeM + 2 * cellM) * (1 << level)) {
                        level++;
                    }
                    double endM = firstRangeM * (1 << level);
                    if (wanted.test(new Box(box.low().minus(margin), box.high().plus(margin)))) {
                        draw(program.set("morphRanges", MORPH_START * endM, endM), level, chunk, facing);
                    }
                });
    }

    /** Draws the wanted chunks at one level. */
    void draw(Program program, int level, Predicate<Box> wanted) {
        IntStream.range(0, chunks.size())
                .filter(chunk -> wanted.test(chunks.get(chunk)))
                .forEach(chunk -> draw(program, level, chunk, Facing.FRONT));
    }

    private void draw(Program program, int level, int chunk, Facing facing) {
        List<Integer> starts = levels.get(level).starts;
        program.draw(levels.get(level).mesh, starts.get(chunk), starts.get(chunk + 1) - starts.get(chunk), facing);
    }
}
