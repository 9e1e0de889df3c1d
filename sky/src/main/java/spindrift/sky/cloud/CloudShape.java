package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.engine.cache.Arrays32;
import spindrift.engine.mesh.Triangles;

/** A cloud's closed mesh at several levels of detail, finest first. Each level doubles the cell size. */
public record CloudShape(List<Level> levels) {
    private static final int ARRAYS_PER_LEVEL = 4;

    /** One level of detail, with four bytes for each vertex in each attribute. */
    public static final class Level {
        private final Triangles mesh;
        private final int[] skin;
        private final int[] surroundings;

        Level(Triangles mesh, int[] skin, int[] surroundings) {
            this.mesh = mesh;
            this.skin = skin;
            this.surroundings = surroundings;
        }

        public Triangles mesh() {
            return mesh;
        }

        /** Returns each vertex's normal and edge softness. */
        public int[] skin() {
            return skin;
        }

        /**
         * Returns each vertex's sky visibility (as a square root), sea visibility, height above the base and local
         * density.
         */
        public int[] surroundings() {
            return surroundings;
        }
    }

    byte[] toBytes() {
        return Arrays32.pack(levels.stream()
                .flatMap(level -> Stream.of(
                        Arrays32.bitsOf(level.mesh.positions()), level.mesh.indices(), level.skin, level.surroundings))
                .toList());
    }

    static CloudShape fromBytes(byte[] bytes) {
        List<int[]> arrays = Arrays32.unpack(bytes);
        List<Level> levels = new ArrayList<>();
        for (int first = 0; first < arrays.size(); first += ARRAYS_PER_LEVEL) {
            Triangles mesh = new Triangles(Arrays32.floatsOf(arrays.get(first)), arrays.get(first + 1));
            levels.add(new Level(mesh, arrays.get(first + 2), arrays.get(first + 3)));
        }
        return new CloudShape(levels);
    }
}
