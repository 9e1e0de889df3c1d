package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.mesh.TriangleMesh;

/** A cloud's closed mesh at several levels of detail, finest first. Each level doubles the cell size. */
public record CloudShape(List<Level> levels) {
    private static final int ARRAYS_PER_LEVEL = 4;

    /** One level of detail, with four bytes for each vertex in each attribute. */
    public static final class Level {
        private final TriangleMesh mesh;
        private final int[] normals;
        private final int[] ambient;

        Level(TriangleMesh mesh, int[] normals, int[] ambient) {
            this.mesh = mesh;
            this.normals = normals;
            this.ambient = ambient;
        }

        public TriangleMesh mesh() {
            return mesh;
        }

        /** Returns each vertex's normal and edge softness. */
        public int[] normals() {
            return normals;
        }

        /**
         * Returns each vertex's sky visibility (as a square root), sea visibility, height above the base and local
         * density.
         */
        public int[] ambient() {
            return ambient;
        }
    }

    byte[] toBytes() {
        return IntArrayCodec.pack(levels.stream()
                .flatMap(level -> Stream.of(
                        IntArrayCodec.bitsOf(level.mesh.positions()),
                        level.mesh.indices(),
                        level.normals,
                        level.ambient))
                .toList());
    }

    static CloudShape fromBytes(byte[] bytes) {
        List<int[]> arrays = IntArrayCodec.unpack(bytes);
        List<Level> levels = new ArrayList<>();
        for (int first = 0; first < arrays.size(); first += ARRAYS_PER_LEVEL) {
            TriangleMesh mesh = new TriangleMesh(IntArrayCodec.floatsOf(arrays.get(first)), arrays.get(first + 1));
            levels.add(new Level(mesh, arrays.get(first + 2), arrays.get(first + 3)));
        }
        return new CloudShape(levels);
    }
}
