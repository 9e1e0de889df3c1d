package spindrift.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.io.FilenameUtils;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.video.VideoReader;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;

/** Builds frames with known content, and encodes and decodes them. */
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

    /** Returns the largest difference between two frames in any channel, in 8-bit levels. */
    public static int maxDifference(Frame first, Frame second) {
        return differences(first, second).max().orElseThrow();
    }

    /** Returns the mean absolute difference, in 8-bit levels. */
    public static double meanDifference(Frame first, Frame second) {
        return differences(first, second).average().orElseThrow();
    }

    private static IntStream differences(Frame first, Frame second) {
        assertThat(first.size()).isEqualTo(second.size());
        return IntStream.range(0, first.rgb().length)
                .map(i -> Math.abs((first.rgb()[i] & 0xff) - (second.rgb()[i] & 0xff)));
    }

    /** Writes a square image with the JDK's encoder for the file's extension. Only a PNG keeps its alpha. */
    public static Path writeImage(Path file, int side, IntBinaryOperator argb) throws IOException {
        String format = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
        BufferedImage image = new BufferedImage(
                side, side, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, side * side)
                .forEach(i -> image.setRGB(i % side, i / side, argb.applyAsInt(i % side, i / side)));
        Files.createDirectories(file.getParent());
        ImageIO.write(image, format, file.toFile());
        return file;
    }

    public static List<Frame> decode(Path video) {
        try (VideoReader reader = VideoReader.open(video)) {
            return Stream.generate(reader::next)
                    .takeWhile(Optional::isPresent)
                    .map(Optional::get)
                    .toList();
        }
    }

    /** Encodes frames to H.264 at 30 fps. */
    public static Path encode(Path file, List<Frame> frames) {
        try (VideoSink sink =
                VideoSink.open(file, VideoSettings.silent(frames.get(0).size(), new FrameRate(30, 1)))) {
            frames.forEach(frame -> sink.accept(0, frame));
            sink.finish();
        }
        return file;
    }

    /** Returns a frame with AOVs added, which differ from each other and vary as much as its colour does. */
    public static Frame withAovs(Frame frame) {
        byte[] rgb = frame.rgb();
        Map<Aov, short[]> aovs = new EnumMap<>(Aov.class);
        for (Aov aov : List.of(Aov.DEEP, Aov.LINEAR, Aov.DEPTH, Aov.NORMAL)) {
            int count = aov.shortsPerPixel();
            short[] samples = new short[frame.size().pixels() * count];
            for (int i = 0; i < samples.length; i++) {
                int pixel = 3 * (i / count);
                int colour = (rgb[pixel] & 0xff) << 16 | (rgb[pixel + 1] & 0xff) << 8 | (rgb[pixel + 2] & 0xff);
                samples[i] = (short) new SplittableRandom(Objects.hash(colour, aov.name(), i % count)).nextInt();
            }
            aovs.put(aov, samples);
        }
        return new Frame(frame.size(), rgb, null, aovs);
    }
}
