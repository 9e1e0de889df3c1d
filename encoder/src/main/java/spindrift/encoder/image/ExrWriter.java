package spindrift.encoder.image;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Writes AOVs as the channels of one OpenEXR scan-line image, with ZIP compression, in parallel blocks. */
final class ExrWriter {
    private static final int MAGIC = 20_000_630;
    private static final int VERSION = 2;
    private static final byte ZIP = 3;
    private static final int BLOCK_ROWS = 16;

    /** Bounds on the header's size: its fixed attributes, and each channel's entry. */
    private static final int HEADER_ROOM = 512;

    private static final int CHANNEL_ROOM = 64;

    /** The zlib level. A higher one gains almost nothing on noisy images. */
    private static final int DEFLATE_LEVEL = 2;

    /** Red, green, blue and white of BT.709, as x and y. */
    private static final float[] CHROMATICITIES = {0.64f, 0.33f, 0.3f, 0.6f, 0.15f, 0.06f, 0.3127f, 0.329f};

    /**
     * One EXR channel, and the AOV that it comes from.
     *
     * @param offset the index of its first short within a pixel of the AOV
     * @param shorts 1 for a half float and 2 for a float, which are also the format's numbers for those types
     */
    private record OutputChannel(String name, Aov aov, int offset, int shorts) {}

    private ExrWriter() {}

    static void encode(Frame frame, List<Aov> aovs, OutputStream out) throws IOException {
        // The format requires the channels in the order of their names.
        List<OutputChannel> channels = aovs.stream()
                .flatMap(ExrWriter::channelsOf)
                .sorted(Comparator.comparing(OutputChannel::name))
                .toList();
        List<byte[]> blocks = IntStream.rangeClosed(0, (frame.size().height() - 1) / BLOCK_ROWS)
                .parallel()
                .mapToObj(index -> block(frame, channels, index * BLOCK_ROWS))
                .toList();
        byte[] head = new byte[HEADER_ROOM + CHANNEL_ROOM * channels.size() + Long.BYTES * blocks.size()];
        ByteBuffer start = over(head);
        putHeader(start, frame.size(), channels);
        long offset = start.position() + (long) Long.BYTES * blocks.size();
        for (byte[] block : blocks) {
            start.putLong(offset);
            offset += block.length;
        }
        out.write(head, 0, start.position());
        for (byte[] block : blocks) {
            out.write(block);
        }
    }

    private static Stream<OutputChannel> channelsOf(Aov aov) {
        List<String> names = aov.exrChannels();
        int shorts = aov.shortsPerPixel() / names.size();
        return IntStream.range(0, names.size()).mapToObj(i -> new OutputChannel(names.get(i), aov, i * shorts, shorts));
    }

    private static void putHeader(ByteBuffer out, FrameSize size, List<OutputChannel> channels) {
        out.putInt(MAGIC).putInt(VERSION);
        attribute(out, "channels", "chlist", () -> {
            // Each has its type, flags, and a sample at every pixel in x and y.
            channels.forEach(channel -> putName(out, channel.name)
                    .putInt(channel.shorts)
                    .putInt(0)
                    .putInt(1)
                    .putInt(1));
            putName(out, "");
        });
        attribute(out, "chromaticities", "chromaticities", () -> {
            for (float coordinate : CHROMATICITIES) {
                out.putFloat(coordinate);
            }
        });
        attribute(out, "compression", "compression", () -> out.put(ZIP));
        Runnable putBox = () -> out.putInt(0).putInt(0).putInt(size.width() - 1).putInt(size.height() - 1);
        attribute(out, "dataWindow", "box2i", putBox);
        attribute(out, "displayWindow", "box2i", putBox);
        attribute(out, "lineOrder", "lineOrder", () -> out.put((byte) 0));
        attribute(out, "pixelAspectRatio", "float", () -> out.putFloat(1));
        attribute(out, "screenWindowCenter", "v2f", () -> out.putFloat(0).putFloat(0));
        attribute(out, "screenWindowWidth", "float", () -> out.putFloat(1));
        putName(out, "");
    }

    private static void attribute(ByteBuffer out, String name, String type, Runnable putValue) {
        int valueAt = putName(putName(out, name), type).putInt(0).position();
        putValue.run();
        out.putInt(valueAt - Integer.BYTES, out.position() - valueAt);
    }

    private static ByteBuffer putName(ByteBuffer out, String name) {
        return out.put((name + '\0').getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] block(Frame frame, List<OutputChannel> channels, int top) {
        int width = frame.size().width();
        int rows = Math.min(BLOCK_ROWS, frame.size().height() - top);
        int pixelShorts = channels.stream().mapToInt(OutputChannel::shorts).sum();
        byte[] bytes = new byte[Short.BYTES * rows * width * pixelShorts];
        ByteBuffer raw = over(bytes);
        for (int y = top; y < top + rows; y++) {
            for (OutputChannel channel : channels) {
                short[] samples = frame.aov(channel.aov).orElseThrow();
                for (int pixel = y * width; pixel < (y + 1) * width; pixel++) {
                    for (int part = 0; part < channel.shorts; part++) {
                        raw.putShort(samples[pixel * channel.aov.shortsPerPixel() + channel.offset + part]);
                    }
                }
            }
        }
        byte[] data = packed(bytes);
        byte[] block = new byte[2 * Integer.BYTES + data.length];
        over(block).putInt(top).putInt(data.length).put(data);
        return block;
    }

    /** Applies ZIP compression: splits low and high bytes, delta-codes and deflates. Returns the input if smaller. */
    private static byte[] packed(byte[] raw) {
        byte[] steps = new byte[raw.length];
        int half = raw.length / 2;
        for (int i = 0; i < half; i++) {
            steps[i] = raw[2 * i];
            steps[half + i] = raw[2 * i + 1];
        }
        for (int i = steps.length - 1; i > 0; i--) {
            steps[i] = (byte) (steps[i] - steps[i - 1] + Byte.MIN_VALUE);
        }
        Deflater deflater = new Deflater(DEFLATE_LEVEL);
        try {
            deflater.setInput(steps);
            deflater.finish();
            byte[] deflated = new byte[raw.length - 1];
            int length = deflater.deflate(deflated);
            return deflater.finished() ? Arrays.copyOf(deflated, length) : raw;
        } finally {
            deflater.end();
        }
    }

    private static ByteBuffer over(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
