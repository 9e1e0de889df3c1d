package spindrift.terrain.render;

import java.util.Arrays;
import spindrift.engine.cache.Arrays32;
import spindrift.terrain.flora.Prop;
import spindrift.terrain.flora.Props;

/** The props of one draw: the Java side of prop.glsl. */
final class PropBatch {
    private static final int WORDS = Prop.WORDS + 1;

    private int[] words = new int[64 * WORDS];
    private int count;

    /** Adds a prop that keeps the pixels whose stipple is from {@code keptFrom} up to {@code keptTo}, if there are any. */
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

    /** The words of so many props, from one of them on. */
    int[] words(int first, int props) {
        return Arrays.copyOfRange(words, first * WORDS, (first + props) * WORDS);
    }
}
