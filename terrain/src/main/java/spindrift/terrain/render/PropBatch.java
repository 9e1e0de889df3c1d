package spindrift.terrain.render;

import java.util.Arrays;
import spindrift.engine.cache.Arrays32;
import spindrift.terrain.flora.Prop;
import spindrift.terrain.flora.Props;

/** The instance data of one draw of props, as prop.glsl reads it. */
final class PropBatch {
    private static final int WORDS = Prop.WORDS + 1;

    private int[] words = new int[64 * WORDS];
    private int count;

    /** Adds a prop that draws the pixels whose dither value is from {@code keptFrom} to {@code keptTo}, if any. */
    void add(Props props, int index, double scale, double keptFrom, double keptTo, int slot) {
        if (keptFrom >= keptTo) {
            return;
        }
        if (count * WORDS == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        props.copy(index, scale, words, count * WORDS);
        words[count * WORDS + Prop.WORDS] = Arrays32.bytesOf(keptFrom, keptTo, 0, 0) | slot << Short.SIZE;
        count++;
    }

    int count() {
        return count;
    }

    /** Returns the packed data of a range of props. */
    int[] words(int first, int props) {
        return Arrays.copyOfRange(words, first * WORDS, (first + props) * WORDS);
    }
}
