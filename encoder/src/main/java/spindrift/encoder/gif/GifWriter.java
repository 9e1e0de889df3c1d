package spindrift.encoder.gif;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.video.VideoReader;

/** Makes a looping GIF of lossless segments. Each shot is read twice: for its palette, and then for its pictures. */
public final class GifWriter {
    /** Browsers show a frame that asks for less than two hundredths of a second for ten. */
    private static final int FASTEST_FPS = 50;

    private static final int LEAST_DELAY_CS = 2;
    private static final byte[] LOOP_FOREVER =
            "!\377\013NETSCAPE2.0\003\001\0\0\0".getBytes(StandardCharsets.ISO_8859_1);

    /** A graphic control extension of 4 bytes, for a frame that stays until the next covers it. */
    private static final byte[] CONTROL = {0x21, (byte) 0xf9, 4, 4};

    private static final byte EIGHT_BIT_PRIMARIES = 0x70;
    private static final byte TABLE_OF_256 = (byte) 0x87;

    private final FrameSize size;
    private final FrameRate rate;
    private final long frameCount;
    private long frame;

    /** For one file of so many frames, whose size is the segments'. */
    public GifWriter(FrameSize size, FrameRate rate, long frameCount) {
        this.size = size;
        this.rate = rate;
        this.frameCount = frameCount;
    }

    /** One frame in this many is kept, so that none is too short to be shown. */
    public static int stride(FrameRate rate) {
        return (int) Math.ceil(rate.perSecond() / FASTEST_FPS);
    }

    /** {@code shots} has each shot's segments. {@code progress} runs for each frame, and may throw to stop it. */
    public void write(List<List<Path>> shots, OutputStream out, Runnable progress) throws IOException {
        out.write("GIF89a".getBytes(StandardCharsets.US_ASCII));
        out.write(shorts(size.width(), size.height()));
        out.write(new byte[] {EIGHT_BIT_PRIMARIES, 0, 0});
        out.write(LOOP_FOREVER);
        for (List<Path> segments : shots) {
            GifPalette palette = paletteOf(segments);
            for (Path segment : segments) {
                try (VideoReader reader = VideoReader.open(segment)) {
                    for (Optional<Frame> next = reader.next(); next.isPresent(); next = reader.next()) {
                        add(next.get(), palette, out);
                        progress.run();
                    }
                }
            }
        }
        out.write(';');
    }

    private static GifPalette paletteOf(List<Path> segments) {
        ColourHistogram census = new ColourHistogram();
        for (Path segment : segments) {
            try (VideoReader reader = VideoReader.open(segment)) {
                for (Optional<Frame> next = reader.next(); next.isPresent(); next = reader.next()) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException();
                    }
                    census.add(next.get());
                }
            }
        }
        return census.palette();
    }

    /** Each starts at the hundredth nearest to its true time, so that the rounding never adds up. */
    private void add(Frame picture, GifPalette palette, OutputStream out) throws IOException {
        long number = frame++;
        if (number % stride(rate) != 0) {
            return;
        }
        long delayCs = centisecondsAt(Math.min(number + stride(rate), frameCount)) - centisecondsAt(number);
        out.write(CONTROL);
        out.write(shorts((int) Math.max(delayCs, LEAST_DELAY_CS), 0));
        out.write(',');
        out.write(shorts(0, 0));
        out.write(shorts(size.width(), size.height()));
        out.write(TABLE_OF_256);
        out.write(palette.table());
        Lzw.write(palette.dither(picture), out);
    }

    private long centisecondsAt(long number) {
        return (200 * number * rate.denominator() + rate.numerator()) / (2L * rate.numerator());
    }

    private static byte[] shorts(int first, int second) {
        return new byte[] {(byte) first, (byte) (first >> Byte.SIZE), (byte) second, (byte) (second >> Byte.SIZE)};
    }
}
