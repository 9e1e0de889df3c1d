package spindrift.encoder;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Frames with known content. */
public final class TestFrames {
    private TestFrames() {}

    public static Frame paint(int width, int height, IntBinaryOperator colourAt) {
        byte[] rgb = new byte[width * height * 3];
        for (int i = 0; i < width * height; i++) {
            int colour = colourAt.applyAsInt(i % width, i / width);
            rgb[3 * i] = (byte) (colour >> 16);
            rgb[3 * i + 1] = (byte) (colour >> 8);
            rgb[3 * i + 2] = (byte) colour;
        }
        return new Frame(new FrameSize(width, height), rgb);
    }

    public static Frame flat(int width, int height, int colour) {
        return paint(width, height, (x, y) -> colour);
    }

    public static Frame noise(int width, int height) {
        Random random = new Random(1);
        return paint(width, height, (x, y) -> random.nextInt());
    }

    public static int red(Frame frame, int x, int y) {
        return frame.rgb()[3 * (y * frame.size().width() + x)] & 0xff;
    }

    /** The same, with passes that differ from each other, and vary as much as it does. */
    public static Frame withPasses(Frame frame) {
        byte[] rgb = frame.rgb();
        Map<Aov, short[]> passes = new EnumMap<>(Aov.class);
        for (Aov pass : List.of(Aov.DEEP, Aov.LINEAR, Aov.DEPTH, Aov.NORMAL)) {
            int count = pass.shortsPerPixel();
            short[] samples = new short[frame.size().pixels() * count];
            for (int i = 0; i < samples.length; i++) {
                int pixel = 3 * (i / count);
                int colour = (rgb[pixel] & 0xff) << 16 | (rgb[pixel + 1] & 0xff) << 8 | (rgb[pixel + 2] & 0xff);
                samples[i] = (short) new SplittableRandom(Objects.hash(colour, pass.name(), i % count)).nextInt();
            }
            passes.put(pass, samples);
        }
        return new Frame(frame.size(), rgb, null, passes);
    }
}
