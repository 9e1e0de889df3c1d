package spindrift.encoder.gif;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import spindrift.core.frame.Frame;

/**
 * At most 256 colours, and pictures in them. The dither is a fixed pattern, so that what is still in the film is still in the
 * GIF; diffused error would crawl.
 */
final class GifPalette {
    static final int COLOURS = 256;

    /** Each pixel shows one of this many colours, whose mean is its own. */
    private static final int MIXED = 8;

    private static final int LOOKUP_BITS = 7;

    /** Bayer's matrix, in eighths. */
    private static final int[][] PATTERN = {{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}};

    /** From dark to light. */
    private final int[] colours;

    /** One more than the nearest colour's index, where that has been worked out. */
    private final short[] nearest = new short[1 << (Frame.CHANNELS * LOOKUP_BITS)];

    GifPalette(List<Integer> packed) {
        colours = packed.stream()
                .sorted(Comparator.comparingInt(GifPalette::lightness).thenComparingInt(colour -> colour))
                .mapToInt(colour -> colour)
                .toArray();
    }

    /** How much an error in red, green or blue shows. */
    static int weightOf(int channel) {
        return channel == 0 ? 3 : channel == 1 ? 4 : 2;
    }

    private static int level(int colour, int channel) {
        return (colour >> (16 - Byte.SIZE * channel)) & 0xff;
    }

    private static int lightness(int colour) {
        return 2 * level(colour, 0) + 7 * level(colour, 1) + level(colour, 2);
    }

    /** As a GIF stores it. */
    byte[] table() {
        byte[] table = new byte[COLOURS * Frame.CHANNELS];
        for (int i = 0; i < colours.length * Frame.CHANNELS; i++) {
            table[i] = (byte) level(colours[i / Frame.CHANNELS], i % Frame.CHANNELS);
        }
        return table;
    }

    byte[] dither(Frame frame) {
        int width = frame.size().width();
        byte[] indices = new byte[frame.size().pixels()];
        int[] mix = new int[MIXED];
        int[] error = new int[Frame.CHANNELS];
        for (int pixel = 0; pixel < indices.length; pixel++) {
            fill(mix, error, frame.rgb(), pixel * Frame.CHANNELS);
            Arrays.sort(mix);
            indices[pixel] = (byte) mix[PATTERN[pixel / width % PATTERN.length][pixel % width % PATTERN.length]];
        }
        return indices;
    }

    /** Knoll's pattern dither: each colour makes up for part of the error of those before. All of it would scatter far ones. */
    private void fill(int[] mix, int[] error, byte[] rgb, int at) {
        Arrays.fill(error, 0);
        for (int turn = 0; turn < MIXED; turn++) {
            int key = 0;
            for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                int aim = Math.max(0, Math.min(0xff, (rgb[at + channel] & 0xff) + error[channel] / 2));
                key = key << LOOKUP_BITS | aim >> 1;
            }
            if (nearest[key] == 0) {
                nearest[key] = (short) (search(key) + 1);
            }
            mix[turn] = nearest[key] - 1;
            for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                error[channel] += (rgb[at + channel] & 0xff) - level(colours[mix[turn]], channel);
            }
        }
    }

    private int search(int key) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < colours.length; index++) {
            int distance = 0;
            for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                int aim = (key >> (LOOKUP_BITS * (2 - channel))) & ((1 << LOOKUP_BITS) - 1);
                // In half levels, from the middle of the two levels that share the key.
                int off = 4 * aim + 1 - 2 * level(colours[index], channel);
                distance += weightOf(channel) * off * off;
            }
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }
}
