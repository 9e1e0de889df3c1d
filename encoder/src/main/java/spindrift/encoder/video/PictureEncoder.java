package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.time.FrameRate;

/** Frames to an H.264 High profile track. */
final class PictureEncoder {
    /** Low enough to keep foam and glitter, which are the first things that an encoder smears. */
    private static final String CONSTANT_RATE_FACTOR = "16";

    /** It looks 20 frames ahead, where {@code medium} holds 40: at 4K that is most of a gigabyte. */
    private static final String PRESET = "faster";

    /** The bits depend on it, so it is the same on every machine. Each thread holds frames of its own. */
    private static final int THREADS = 3;

    /** Every video of one size and rate has the same headers, so they can be joined, and no bit depends on the processor. */
    private static final String PARAMETERS = "stitchable=1:cpu-independent=1";

    private static final int KEY_FRAME_SECONDS = 2;

    private final ColourConverter converter;
    private final AVFrame picture;
    private final Mp4Muxer.Encoding track;

    PictureEncoder(Handles handles, Mp4Muxer muxer, VideoSettings settings) {
        FrameSize size = settings.size();
        FrameRate rate = settings.rate();
        converter = new ColourConverter(handles, size);
        picture = converter.newVideoPicture(handles);
        AVCodecContext encoder = handles.context(avcodec_find_encoder_by_name("libx264"))
                .width(size.width())
                .height(size.height())
                .sample_aspect_ratio(av_make_q(1, 1))
                .framerate(av_make_q(rate.numerator(), rate.denominator()))
                .time_base(av_make_q(rate.denominator(), rate.numerator()))
                .gop_size((int) Math.round(KEY_FRAME_SECONDS * rate.perSecond()))
                .thread_count(THREADS)
                .thread_type(AVCodecContext.FF_THREAD_FRAME)
                .pix_fmt(picture.format())
                .color_range(picture.color_range())
                .colorspace(picture.colorspace())
                .color_primaries(picture.color_primaries())
                .color_trc(picture.color_trc())
                .chroma_sample_location(picture.chroma_location());
        set(encoder, "preset", PRESET);
        set(encoder, "profile", "high");
        set(encoder, "crf", CONSTANT_RATE_FACTOR);
        set(encoder, "x264-params", PARAMETERS);
        track = muxer.add(encoder);
    }

    static String signature() {
        return String.join(
                " ",
                "libx264 high",
                Ffmpeg.version(),
                PRESET,
                CONSTANT_RATE_FACTOR,
                PARAMETERS,
                String.valueOf(THREADS),
                String.valueOf(KEY_FRAME_SECONDS));
    }

    private static void set(AVCodecContext encoder, String option, String value) {
        Ffmpeg.check(av_opt_set(encoder.priv_data(), option, value, 0), "set H.264's " + option);
    }

    void encode(long index, Frame frame) {
        Ffmpeg.check(av_frame_make_writable(picture), "hold a frame");
        converter.toVideo(frame, picture);
        track.encode(picture.pts(index).duration(1));
    }

    void finish() {
        track.encode(null);
    }
}
