package spindrift.encoder.image;

import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY16BE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY8;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_MONOBLACK;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_PAL8;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB48BE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA64BE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YA16BE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YA8;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;

/** Unpacks the PNG decoder's pixel formats. FFmpeg's scaler would dither, and pass some of them through YUV. */
final class PngSamples {
    private static final int PALETTE_COLOURS = 256;
    private static final int ALPHA = 3;
    private static final int FULL = 0xFFFF;

    /** An 8-bit level is this many 16-bit ones. */
    static final int STEP = 257;

    /** Gives red, green, blue or alpha, in 16 bits. */
    @FunctionalInterface
    private interface RowFormat {
        int sample(byte[] row, int x, int channel);
    }

    private PngSamples() {}

    static Picture of(AVFrame picture) {
        FrameSize size = new FrameSize(picture.width(), picture.height());
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        if (picture.format() != AV_PIX_FMT_RGB24) {
            return unpacked(picture, new Frame(size, rgb));
        }
        int stride = size.width() * Frame.CHANNELS;
        for (int y = 0; y < size.height(); y++) {
            picture.data(0).position((long) y * picture.linesize(0)).get(rgb, y * stride, stride);
        }
        return Picture.of(new Frame(size, rgb));
    }

    /** Fills the frame. */
    private static Picture unpacked(AVFrame picture, Frame frame) {
        RowFormat format = formatOf(picture);
        int width = frame.size().width();
        byte[] row = new byte[picture.linesize(0)];
        byte[] rgb = frame.rgb();
        byte[] alpha = new byte[rgb.length];
        short[] remainders = new short[0];
        boolean opaque = true;
        for (int pixel = 0; pixel < frame.size().pixels(); pixel++) {
            int x = pixel % width;
            if (x == 0) {
                picture.data(0).position((long) (pixel / width) * row.length).get(row);
            }
            for (int channel = 0; channel <= ALPHA; channel++) {
                int sample = format.sample(row, x, channel);
                int level = (sample + STEP / 2) / STEP;
                if (channel < ALPHA) {
                    rgb[pixel * Frame.CHANNELS + channel] = (byte) level;
                } else {
                    Arrays.fill(alpha, pixel * Frame.CHANNELS, (pixel + 1) * Frame.CHANNELS, (byte) level);
                    opaque &= level == 0xFF;
                }
                if (sample != level * STEP) {
                    remainders = remainders.length > 0
                            ? remainders
                            : new short[frame.size().pixels() * (ALPHA + 1)];
                    remainders[pixel * (ALPHA + 1) + channel] = (short) (sample - level * STEP);
                }
            }
        }
        return new Picture(frame, opaque ? Optional.empty() : Optional.of(new Frame(frame.size(), alpha)), remainders);
    }

    private static RowFormat formatOf(AVFrame picture) {
        return switch (picture.format()) {
            case AV_PIX_FMT_RGBA -> packed(4, 1);
            case AV_PIX_FMT_RGB48BE -> packed(3, 2);
            case AV_PIX_FMT_RGBA64BE -> packed(4, 2);
            case AV_PIX_FMT_GRAY8 -> packed(1, 1);
            case AV_PIX_FMT_YA8 -> packed(2, 1);
            case AV_PIX_FMT_GRAY16BE -> packed(1, 2);
            case AV_PIX_FMT_YA16BE -> packed(2, 2);
            case AV_PIX_FMT_PAL8 -> indexed(picture.data(1));
            case AV_PIX_FMT_MONOBLACK ->
                (row, x, channel) -> channel == ALPHA ? FULL : FULL * ((row[x / 8] >> (7 - x % 8)) & 1);
            default -> throw new IllegalStateException("No PNG has the pixel format " + picture.format());
        };
    }

    /** An even number of channels ends with alpha. */
    private static RowFormat packed(int channels, int sampleBytes) {
        return (row, x, channel) -> {
            if (channel == ALPHA && channels % 2 == 1) {
                return FULL;
            }
            int at = sampleBytes
                    * (x * channels + (channel == ALPHA ? channels - 1 : channels < Frame.CHANNELS ? 0 : channel));
            return (row[at] & 0xff) << Byte.SIZE | (row[at + sampleBytes - 1] & 0xff);
        };
    }

    private static RowFormat indexed(BytePointer colours) {
        int[] argb = new int[PALETTE_COLOURS];
        colours.capacity((long) Integer.BYTES * argb.length)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(argb);
        return (row, x, channel) -> STEP * ((argb[row[x] & 0xff] >> (channel == ALPHA ? 24 : 16 - 8 * channel)) & 0xff);
    }
}
