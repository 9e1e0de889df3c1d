package spindrift.terrain.render;

import java.util.Arrays;
import spindrift.core.cache.IntArrayCodec;
import spindrift.terrain.scatter.ScatterInstance;
import spindrift.terrain.scatter.ScatterInstances;

/** The instance data of one draw of props, as prop.glsl reads it. */
final class PropBatch {
    private static final int WORDS = ScatterInstance.WORDS + 1;
    private static final int ALL_KEPT = IntArrayCodec.packUnorm4x8(0, 1, 0, 0);

    private int[] words = new int[64 * WORDS];
    private int count;

    /** Adds a prop that draws the pixels whose dither value is from {@code keptFrom} to {@code keptTo}, if any. */
    void add(ScatterInstances props, int index, double scale, double keptFrom, double keptTo, int slot) {
        if (keptFrom >= keptTo) {
            return;
        }
        if (count * WORDS == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        props.copy(index, scale, words, count * WORDS);
        words[count * WORDS + ScatterInstance.WORDS] =
                (keptFrom == 0 && keptTo == 1 ? ALL_KEPT : IntArrayCodec.packUnorm4x8(keptFrom, keptTo, 0, 0))
                        | slot << Short.SIZE;
        count++;
    }

    void clear() {
        count = 0;
    }

    int count() {
        return count;
    }

    /** Returns the packed data of a range of props. */
    int[] words(int first, int props) {
        return Arrays.copyOfRange(words, first * WORDS, (first + props) * WORDS);
    }
}
