package spindrift.encoder.image;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_BMP;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_EXR;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MJPEG;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_PNG;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_TARGA;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_TIFF;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_WEBP;
import static org.bytedeco.ffmpeg.global.avcodec.AV_EF_EXPLODE;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_CENTER;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_ICC_PROFILE;
import static org.bytedeco.ffmpeg.global.avutil.AV_OPT_SEARCH_CHILDREN;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_ALPHA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_FLOAT;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_MONOWHITE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_PAL8;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.avutil.av_read_image_line2;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_free_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;

/** An image that FFmpeg has decoded. Only YUV goes through FFmpeg's scaler, which would dither other formats. */
final class DecodedImage implements ImageSamples.Rows {
    private static final int PALETTE_COLOURS = 256;

    private final AVFrame frame;
    private final AVPixFmtDescriptor format;
    private final PointerPointer<?> planes;
    private final IntPointer strides;
    private final IntPointer line;
    private final int[] stored;
    private final int[] palette;
    private final Optional<IccProfile> profile;

    DecodedImage(Handles handles, ImageBytes file, ImageLayout layout) {
        this(handles, file, file.bytes(), layout, Map.of());
    }

    /** Decodes bytes of the file's own type, with options for the decoder. */
    DecodedImage(Handles handles, ImageBytes file, byte[] bytes, ImageLayout layout, Map<String, String> options) {
        AVFrame decoded = decode(handles, file, bytes, layout, options);
        profile = Optional.ofNullable(av_frame_get_side_data(decoded, AV_FRAME_DATA_ICC_PROFILE))
                .map(side -> {
                    byte[] icc = new byte[(int) side.size()];
                    side.data().get(icc);
                    return new IccProfile(ByteBuffer.wrap(icc));
                });
        frame = withoutYuv(handles, decoded);
        format = av_pix_fmt_desc_get(frame.format());
        planes = frame.data();
        strides = frame.linesize();
        stored = new int[frame.width()];
        line = handles.own(new IntPointer((long) stored.length), IntPointer::close);
        palette = new int[frame.format() == AV_PIX_FMT_PAL8 ? PALETTE_COLOURS : 0];
        if (palette.length > 0) {
            new IntPointer(frame.data(1)).get(palette);
        }
    }

    private static AVFrame decode(
            Handles handles, ImageBytes file, byte[] bytes, ImageLayout layout, Map<String, String> options) {
        AVCodec codec = avcodec_find_decoder(
                switch (file.type()) {
                    case PNG -> AV_CODEC_ID_PNG;
                    case JPEG -> AV_CODEC_ID_MJPEG;
                    case WEBP -> AV_CODEC_ID_WEBP;
                    case EXR -> AV_CODEC_ID_EXR;
                    case TIFF -> AV_CODEC_ID_TIFF;
                    case BMP -> AV_CODEC_ID_BMP;
                    case TGA -> AV_CODEC_ID_TARGA;
                });
        AVCodecContext decoder =
                handles.context(codec).err_recognition(AV_EF_EXPLODE).thread_count(1);
        options.forEach(
                (name, value) -> Ffmpeg.check(av_opt_set(decoder, name, value, AV_OPT_SEARCH_CHILDREN), "set " + name));
        Ffmpeg.check(avcodec_open2(decoder, codec, (AVDictionary) null), "open its " + file.type() + " decoder");
        AVPacket packet = handles.packet();
        Ffmpeg.check(av_new_packet(packet, layout.length()), "hold " + file.path());
        packet.data().put(bytes, 0, layout.length());
        AVFrame picture = handles.frame();
        if (avcodec_send_packet(decoder, packet) < 0
                || avcodec_receive_frame(decoder, picture) < 0
                || picture.width() != layout.width()
                || picture.height() != layout.height()) {
            throw file.damaged("its pixels do not decode");
        }
        return picture;
    }

    /** Converts JPEG's and WebP's YUV by its own range. Both centre their chroma, and their usual decoders interpolate it linearly. */
    private static AVFrame withoutYuv(Handles handles, AVFrame picture) {
        AVPixFmtDescriptor format = av_pix_fmt_desc_get(picture.format());
        if (format.nb_components() < Frame.CHANNELS || (format.flags() & AV_PIX_FMT_FLAG_RGB) != 0) {
            return picture;
        }
        // The scaler would stretch the chroma of an odd size. The decoder's planes are padded to whole blocks.
        int width = picture.width();
        int height = picture.height();
        picture.width(width + Math.floorMod(-width, 1 << format.log2_chroma_w()))
                .height(height + Math.floorMod(-height, 1 << format.log2_chroma_h()));
        AVFrame rgb = handles.frame()
                .format((format.flags() & AV_PIX_FMT_FLAG_ALPHA) == 0 ? AV_PIX_FMT_RGB24 : AV_PIX_FMT_RGBA)
                .width(picture.width())
                .height(picture.height())
                .colorspace(AVCOL_SPC_RGB)
                .color_range(AVCOL_RANGE_JPEG);
        Ffmpeg.check(av_frame_get_buffer(rgb, 0), "hold an image");
        SwsContext scaler = handles.own(sws_alloc_context(), context -> sws_free_context(context))
                .flags(SWS_BILINEAR | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT);
        Ffmpeg.check(
                sws_scale_frame(scaler, rgb, picture.chroma_location(AVCHROMA_LOC_CENTER)),
                "convert an image's colours");
        return rgb.width(width).height(height);
    }

    ImageSamples samples(ImageLayout layout, boolean premultiplied) {
        ImageSamples.Type type = isFloat() ? ImageSamples.Type.FLOAT : ImageSamples.Type.UNSIGNED;
        return new ImageSamples(layout, type, white(0), premultiplied, OptionalDouble.empty(), this);
    }

    /** Returns the file's ICC profile, if it has one. */
    Optional<IccProfile> profile() {
        return profile;
    }

    /** Returns the pixels without conversion, if they are 8-bit RGB. */
    Optional<Frame> plainRgb() {
        return frame.format() == AV_PIX_FMT_RGB24
                ? Optional.of(
                        new Frame(new FrameSize(frame.width(), frame.height()), bytes(frame.width() * Frame.CHANNELS)))
                : Optional.empty();
    }

    /** Returns the first plane's rows, without their padding. */
    byte[] bytes(int rowBytes) {
        byte[] bytes = new byte[rowBytes * frame.height()];
        for (int y = 0; y < frame.height(); y++) {
            frame.data(0).position((long) y * frame.linesize(0)).get(bytes, y * rowBytes, rowBytes);
        }
        return bytes;
    }

    @Override
    public void read(int y, int channel, double[] row) {
        if (palette.length > 0) {
            int shift = channel == ImageSamples.ALPHA ? 24 : 16 - Byte.SIZE * channel;
            int[] indices = storedRow(y, 0);
            Arrays.setAll(row, x -> palette[indices[x]] >> shift & 0xff);
            return;
        }
        int count = format.nb_components();
        if (channel == ImageSamples.ALPHA && count % 2 == 1) {
            Arrays.fill(row, white(0));
            return;
        }
        int component = channel == ImageSamples.ALPHA ? count - 1 : count < Frame.CHANNELS ? 0 : channel;
        int[] samples = storedRow(y, component);
        if (isFloat()) {
            boolean half = format.comp(0).depth() == Short.SIZE;
            Arrays.setAll(row, x -> half ? ImageSamples.halfToFloat(samples[x]) : Float.intBitsToFloat(samples[x]));
        } else if (frame.format() == AV_PIX_FMT_MONOWHITE) {
            Arrays.setAll(row, x -> 1 - samples[x]);
        } else {
            // RGB565 has more bits of green than of red.
            double scale = white(0) / white(component);
            Arrays.setAll(row, x -> samples[x] * scale);
        }
    }

    /** Returns the bits of one component of a row, valid until the next call. */
    int[] storedRow(int y, int component) {
        av_read_image_line2(line, planes, strides, format, 0, y, component, stored.length, 0, Integer.BYTES);
        line.get(stored);
        return stored;
    }

    private boolean isFloat() {
        return (format.flags() & AV_PIX_FMT_FLAG_FLOAT) != 0;
    }

    private double white(int component) {
        return isFloat() ? 1 : (1L << format.comp(component).depth()) - 1;
    }
}
