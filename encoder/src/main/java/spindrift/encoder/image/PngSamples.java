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
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import spindrift.engine.frame.Frame;

/** Unpacks the PNG decoder's pixel formats. FFmpeg's scaler would dither, and pass some of them through YUV. */
final class PngSamples {
    private static final int PALETTE_COLOURS = 256;

    /** Writes one row as 8-bit RGB. */
    @FunctionalInterface
    private interface RowFormat {
        void unpack(byte[] row, int width, byte[] rgb, int start);
    }

    private PngSamples() {}

    static byte[] toRgb(AVFrame picture) {
        RowFormat format = formatOf(picture);
        int width = picture.width();
        byte[] row = new byte[picture.linesize(0)];
        byte[] rgb = new byte[width * picture.height() * Frame.CHANNELS];
        BytePointer data = picture.data(0);
        for (int y = 0; y < picture.height(); y++) {
            data.position((long) y * row.length).get(row);
            format.unpack(row, width, rgb, y * width * Frame.CHANNELS);
        }
        return rgb;
    }

    private static RowFormat formatOf(AVFrame picture) {
        return switch (picture.format()) {
            case AV_PIX_FMT_RGB24 ->
                (row, width, rgb, start) -> System.arraycopy(row, 0, rgb, start, width * Frame.CHANNELS);
            case AV_PIX_FMT_RGBA -> packed(4, 1);
            case AV_PIX_FMT_RGB48BE -> packed(3, 2);
            case AV_PIX_FMT_RGBA64BE -> packed(4, 2);
            case AV_PIX_FMT_GRAY8 -> packed(1, 1);
            case AV_PIX_FMT_YA8 -> packed(2, 1);
            case AV_PIX_FMT_GRAY16BE -> packed(1, 2);
            case AV_PIX_FMT_YA16BE -> packed(2, 2);
            case AV_PIX_FMT_PAL8 -> indexed(picture.data(1));
            case AV_PIX_FMT_MONOBLACK -> PngSamples::unpackBits;
            default -> throw new IllegalStateException("No PNG has the pixel format " + picture.format());
        };
    }

    private static RowFormat packed(int channels, int sampleBytes) {
        int channelStep = channels < Frame.CHANNELS ? 0 : sampleBytes;
        return (row, width, rgb, start) -> {
            for (int x = 0; x < width; x++) {
                for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                    int at = x * channels * sampleBytes + channel * channelStep;
                    rgb[start + x * Frame.CHANNELS + channel] =
                            sampleBytes == 1 ? row[at] : narrow(row[at], row[at + 1]);
                }
            }
        };
    }

    /** The nearest 8-bit level: 65535 / 255 is 257. */
    private static byte narrow(byte high, byte low) {
        return (byte) ((((high & 0xff) << 8 | (low & 0xff)) + 128) / 257);
    }

    private static RowFormat indexed(BytePointer colours) {
        int[] argb = new int[PALETTE_COLOURS];
        colours.capacity((long) Integer.BYTES * argb.length)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(argb);
        return (row, width, rgb, start) -> {
            for (int x = 0; x < width; x++) {
                for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                    rgb[start + x * Frame.CHANNELS + channel] = (byte) (argb[row[x] & 0xff] >> (16 - 8 * channel));
                }
            }
        };
    }

    private static void unpackBits(byte[] row, int width, byte[] rgb, int start) {
        for (int x = 0; x < width; x++) {
            int at = start + x * Frame.CHANNELS;
            Arrays.fill(rgb, at, at + Frame.CHANNELS, (byte) -((row[x / 8] >> (7 - x % 8)) & 1));
        }
    }
}
