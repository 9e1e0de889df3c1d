package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Box;
import spindrift.core.mesh.TriangleMesh;

/** A cloud's closed mesh at several levels of detail, finest first. Each level doubles the cell size. */
public record CloudShape(List<Level> levels, Box bounds) {
    private static final int ARRAYS_PER_LEVEL = 4;

    /**
     * One level of detail, with four bytes for each vertex in each attribute.
     *
     * @param normals each vertex's normal and edge softness
     * @param ambient its sky visibility (as a square root), sea visibility, height above the base and local density
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Level(TriangleMesh mesh, int[] normals, int[] ambient) {}

    byte[] toBytes() {
        int[] corners = IntArrayCodec.bitsOf(TriangleMesh.of(List.of(bounds.low(), bounds.high()), new int[0])
                .positions());
        Stream<int[]> arrays = levels.stream()
                .flatMap(level -> Stream.of(
                        IntArrayCodec.bitsOf(level.mesh.positions()),
                        level.mesh.indices(),
                        level.normals,
                        level.ambient));
        return IntArrayCodec.pack(Stream.concat(Stream.of(corners), arrays).toList());
    }

    static CloudShape fromBytes(byte[] bytes) {
        List<int[]> arrays = IntArrayCodec.unpack(bytes);
        List<Level> levels = new ArrayList<>();
        for (int first = 1; first < arrays.size(); first += ARRAYS_PER_LEVEL) {
            TriangleMesh mesh = new TriangleMesh(IntArrayCodec.floatsOf(arrays.get(first)), arrays.get(first + 1));
            levels.add(new Level(mesh, arrays.get(first + 2), arrays.get(first + 3)));
        }
        return new CloudShape(levels, new TriangleMesh(IntArrayCodec.floatsOf(arrays.get(0)), new int[0]).bounds());
    }
}
