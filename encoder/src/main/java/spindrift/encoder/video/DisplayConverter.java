package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_CROP_UNALIGNED;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_ALPHA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA64LE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_apply_cropping;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;
import spindrift.encoder.image.ExifOrientation;
import spindrift.encoder.image.Picture;

/** Converts a decoded picture to what a player shows: cropped, in RGB, with square pixels, and turned upright. */
final class DisplayConverter {
    private static final int RGBA = 4;
    private static final int ALPHA = 3;

    /** EXIF's tag for each orientation. Add 4 to the index if rows are shown as columns, 2 for a flip and 1 for a mirror. */
    private static final int[] EXIF_TAGS = {1, 2, 4, 3, 5, 6, 8, 7};

    private final Path file;
    private final StreamReader reader;
    private final ColourTags tags;
    private final SwsContext scaler;
    private final AVFrame rgb;

    DisplayConverter(Handles handles, Path file, StreamReader reader) {
        this.file = file;
        this.reader = reader;
        tags = new ColourTags(file, reader.stream().codecpar());
        scaler = ColourConverter.newScaler(handles);
        rgb = handles.frame();
    }

    /** Returns a sentence that says which colour tag was missing, if one was. */
    Optional<String> colourGuess() {
        return tags.guess();
    }

    Picture convert(AVFrame picture) {
        tags.complete(picture);
        crop(picture);
        ExifOrientation orientation = orientationOf(picture);
        FrameSize stored = squareSize(picture);
        AVPixFmtDescriptor layout = av_pix_fmt_desc_get(picture.format());
        boolean deep = layout.comp(0).depth() > Byte.SIZE;
        boolean alpha = (layout.flags() & AV_PIX_FMT_FLAG_ALPHA) != 0;
        FrameSize shown = orientation.transposes()
                ? new FrameSize(/* width= */ stored.height(), /* height= */ stored.width())
                : stored;
        if (!deep && !alpha) {
            scale(picture, stored, AV_PIX_FMT_RGB24);
            return Picture.of(new Frame(shown, pixels(orientation, Frame.CHANNELS)));
        }
        scale(picture, stored, deep ? AV_PIX_FMT_RGBA64LE : AV_PIX_FMT_RGBA);
        byte[] bytes = pixels(orientation, deep ? RGBA * Short.BYTES : RGBA);
        return Picture.ofRgba(shown, deep ? deepSamples(bytes, picture, alpha) : widened(bytes));
    }

    /** Applies the container's cropping. The decoder has applied the codec's own. */
    private void crop(AVFrame picture) {
        AVCodecParameters codec = reader.stream().codecpar();
        AVPacketSideData side = av_packet_side_data_get(
                codec.coded_side_data(), codec.nb_coded_side_data(), AV_PKT_DATA_FRAME_CROPPING);
        if (side != null) {
            IntPointer edges = new IntPointer(side.data());
            picture.crop_top(edges.get(0))
                    .crop_bottom(edges.get(1))
                    .crop_left(edges.get(2))
                    .crop_right(edges.get(3));
            if (av_frame_apply_cropping(picture, AV_FRAME_CROP_UNALIGNED) < 0) {
                throw reader.damaged();
            }
        }
    }

    private ExifOrientation orientationOf(AVFrame picture) {
        AVFrameSideData side = av_frame_get_side_data(picture, AV_FRAME_DATA_DISPLAYMATRIX);
        if (side == null) {
            return ExifOrientation.UPRIGHT;
        }
        // The display matrix shows a stored point (p, q) at (a p + c q, b p + d q).
        IntPointer matrix = new IntPointer(side.data());
        int a = matrix.get(0);
        int b = matrix.get(1);
        int c = matrix.get(3);
        int d = matrix.get(4);
        boolean transposed = b != 0 || c != 0;
        if (transposed && (a != 0 || d != 0)) {
            throw new BadInputException(
                    file + " is tagged to be shown at a slant. Encode it upright, or turned by a right angle.");
        }
        return new ExifOrientation(EXIF_TAGS[(transposed ? 4 : 0) + (b + d < 0 ? 2 : 0) + (a + c < 0 ? 1 : 0)]);
    }

    private FrameSize squareSize(AVFrame picture) {
        AVRational aspect = av_guess_sample_aspect_ratio(reader.container(), reader.stream(), picture);
        double width = picture.width() * (aspect.num() > 0 ? av_q2d(aspect) : 1);
        return new FrameSize((int) Math.rint(width), picture.height());
    }

    private void scale(AVFrame picture, FrameSize size, int format) {
        av_frame_unref(rgb);
        rgb.format(format)
                .width(size.width())
                .height(size.height())
                .colorspace(AVCOL_SPC_RGB)
                .color_range(AVCOL_RANGE_JPEG)
                .color_primaries(AVCOL_PRI_BT709)
                .color_trc(AVCOL_TRC_BT709)
                .flags(picture.flags() & AVFrame.AV_FRAME_FLAG_INTERLACED);
        int result = sws_scale_frame(scaler, rgb, picture);
        if (result < 0) {
            throw new BadInputException("The colours of " + file + " cannot be converted to RGB: "
                    + Ffmpeg.describe(result) + ". Encode it with BT.709's.");
        }
    }

    /** Copies the scaled picture out, turning it. */
    private byte[] pixels(ExifOrientation orientation, int pixelBytes) {
        int width = rgb.width();
        int height = rgb.height();
        byte[] pixels = new byte[width * height * pixelBytes];
        byte[] row = new byte[width * pixelBytes];
        BytePointer data = rgb.data(0);
        for (int y = 0; y < height; y++) {
            data.position((long) y * rgb.linesize(0));
            if (orientation.equals(ExifOrientation.UPRIGHT)) {
                data.get(pixels, y * row.length, row.length);
            } else {
                data.get(row);
                for (int x = 0; x < width; x++) {
                    int shownAt = orientation.indexOf(x, y, width, height) * pixelBytes;
                    System.arraycopy(row, x * pixelBytes, pixels, shownAt, pixelBytes);
                }
            }
        }
        return pixels;
    }

    private static short[] widened(byte[] bytes) {
        short[] samples = new short[bytes.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (ColourConverter.STEP * (bytes[i] & 0xff));
        }
        return samples;
    }

    /** Returns 16-bit samples whose white and opaque are at the top of the range, where the scaler leaves them short. */
    private static short[] deepSamples(byte[] bytes, AVFrame source, boolean alpha) {
        short[] samples = new short[bytes.length / Short.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        boolean yuv = ColourTags.isYuv(source.format());
        long white = yuv ? ColourConverter.MATRIX_WHITE : ColourConverter.WHITE;
        int spareBits =
                Short.SIZE - av_pix_fmt_desc_get(source.format()).comp(0).depth();
        long opaque = yuv ? ColourConverter.WHITE >> spareBits << spareBits : ColourConverter.WHITE;
        for (int i = 0; i < samples.length; i++) {
            boolean colour = i % RGBA != ALPHA;
            long top = colour ? white : opaque;
            long stretched = (Short.toUnsignedLong(samples[i]) * ColourConverter.WHITE + top / 2) / top;
            samples[i] = (short) (colour || alpha ? Math.min(stretched, ColourConverter.WHITE) : ColourConverter.WHITE);
        }
        return samples;
    }
}
