package spindrift.core.frame;

/**
 * A frame as 8-bit 4:2:0 video planes: BT.709 matrix, limited range, chroma sited left. This is the CPU version of
 * {@code nv12.frag}, for frames read from files. Both use only integers, so they agree exactly.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Nv12(short[] luma, short[] chroma) {
    /** Weights of red, green and blue, in 65,536ths. */
    private static final int[] LUMA = {11_966, 40_254, 4_064};

    private static final int[] BLUE_DIFFERENCE = {-6_596, -22_188, 28_784};
    private static final int[] RED_DIFFERENCE = {28_784, -26_145, -2_639};

    private static final int WEIGHT_BITS = 16;

    /** The chroma filter weighs pixels 1 2 1 in each of two rows, which sums to 2³. */
    private static final int TAP_BITS = 3;

    private static final int BLACK = 16;
    private static final int GREY = 128;

    /** Returns the frame's video planes, converting its RGB if it has none. Its sides must be even. */
    public static Nv12 of(Frame frame) {
        return new Nv12(
                frame.aov(Aov.LUMA).orElseGet(() -> lumaOf(frame.rgb())),
                frame.aov(Aov.CHROMA).orElseGet(() -> chromaOf(frame.rgb(), frame.size())));
    }

    private static short[] lumaOf(byte[] rgb) {
        short[] pairs = new short[rgb.length / Frame.CHANNELS / 2];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = pair(
                    level(weightedSum(LUMA, rgb, 2 * i), BLACK, WEIGHT_BITS),
                    level(weightedSum(LUMA, rgb, 2 * i + 1), BLACK, WEIGHT_BITS));
        }
        return pairs;
    }

    private static short[] chromaOf(byte[] rgb, FrameSize size) {
        int width = size.width();
        short[] pairs = new short[size.pixels() / 4];
        int next = 0;
        for (int y = 0; y < size.height(); y += 2) {
            for (int x = 0; x < width; x += 2) {
                int centre = y * width + x;
                int left = x == 0 ? centre : centre - 1;
                pairs[next++] = pair(
                        chromaLevel(BLUE_DIFFERENCE, rgb, left, centre, width),
                        chromaLevel(RED_DIFFERENCE, rgb, left, centre, width));
            }
        }
        return pairs;
    }

    private static int chromaLevel(int[] weights, byte[] rgb, int left, int centre, int width) {
        int sum = 0;
        for (int down = 0; down <= width; down += width) {
            sum += weightedSum(weights, rgb, left + down)
                    + 2 * weightedSum(weights, rgb, centre + down)
                    + weightedSum(weights, rgb, centre + 1 + down);
        }
        return level(sum, GREY, WEIGHT_BITS + TAP_BITS);
    }

    private static int weightedSum(int[] weights, byte[] rgb, int pixel) {
        int at = pixel * Frame.CHANNELS;
        return weights[0] * (rgb[at] & 0xff) + weights[1] * (rgb[at + 1] & 0xff) + weights[2] * (rgb[at + 2] & 0xff);
    }

    private static int level(int sum, int zero, int bits) {
        return (sum + (zero << bits) + (1 << (bits - 1))) >> bits;
    }

    private static short pair(int first, int second) {
        return (short) (first | second << Byte.SIZE);
    }
}
