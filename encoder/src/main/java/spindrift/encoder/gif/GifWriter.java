package spindrift.encoder.gif;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_GIF;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_OPT_SEARCH_CHILDREN;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_PAL8;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionaryEntry;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.FrameSize;
import spindrift.core.task.Cancellation;
import spindrift.core.time.FrameRate;
import spindrift.encoder.ffmpeg.ContainerWriter;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.FilterGraph;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.encoder.video.VideoSettings;

/** Writes a looping GIF from lossless segments. Each shot is decoded twice: for its palette, and then to use it. */
public final class GifWriter {
    /** Browsers show a frame that asks for less than two hundredths of a second for ten. */
    private static final int MAX_FPS = 50;

    private static final int MIN_DELAY_CS = 2;
    private static final int CS_PER_SECOND = 100;

    private static final String MAKE_PALETTE = ",palettegen=reserve_transparent=0,buffersink@out";

    private static final String PALETTE_INPUT =
            "[source];buffer@palette=video_size=16x16:pix_fmt=bgra:time_base=1/1[palette];";

    private static final String NO_DITHER = "[source][palette]paletteuse=dither=none,buffersink@out";

    /**
     * A checkerboard dither, which takes the frame's size. One pixel of each pair gets its nearest colour. The other
     * aims at twice its colour less that nearest one, so that the pair's errors cancel. A pixel depends on no other, so
     * what is still in the film is still in the GIF, whereas diffused error would crawl. {@code paletteuse}'s own Bayer
     * dither varies only brightness, so it leaves bands of hue.
     */
    private static final String DITHER = """
            [palette]split[palette1][palette2];
            [source]split=3[source1][source2][source3];
            [source1][palette1]paletteuse=dither=none,format=gbrp[nearest];
            [source2][nearest]mix=weights='2 -1'[opposite];
            nullsrc=size=%s:rate=1:duration=1,format=gray,geq='255*mod(X+Y,2)',format=gbrp[checkerboard];
            [source3][opposite][checkerboard]maskedmerge[aimed];
            [aimed][palette2]paletteuse=dither=none,buffersink@out""";

    private final FrameRate rate;
    private final long frameCount;
    private final FrameSize size;
    private final String frameInput;
    private final AVCodecContext encoder;
    private final ContainerWriter container;
    private final AVStream stream;
    private long nextFrame;

    private GifWriter(Handles handles, PartialFile file, VideoSettings settings, long frameCount) {
        this.frameCount = frameCount;
        rate = settings.rate();
        size = settings.encoding().size(settings.size());
        frameInput = "buffer@frames=video_size=" + size + ":pix_fmt=bgr0:time_base=1/1";
        encoder = handles.context(avcodec_find_encoder(AV_CODEC_ID_GIF))
                .width(size.width())
                .height(size.height())
                .pix_fmt(AV_PIX_FMT_PAL8)
                .time_base(av_make_q(1, CS_PER_SECOND));
        // Frames are stored whole. The encoder's differences are wrong where a shot returns to the first palette.
        Ffmpeg.check(av_opt_set(encoder, "gifflags", "0", AV_OPT_SEARCH_CHILDREN), "set gifflags");
        Ffmpeg.check(ContainerWriter.open(encoder), "open its GIF encoder");
        container = new ContainerWriter(handles, file, "gif");
        stream = container.addStream(encoder);
        container.start();
    }

    /** Returns n such that a GIF keeps one frame in n, so that no frame is too short for browsers. */
    public static int stride(FrameRate rate) {
        return (int) Math.ceil(rate.perSecond() / MAX_FPS);
    }

    /**
     * Fills a partial file with a GIF.
     *
     * @param settings the settings that the segments were encoded with
     * @param shots each shot's segments, which have {@code frameCount} frames in all
     * @param progress runs once for each frame, and may throw to stop the work
     */
    public static void write(
            PartialFile file, VideoSettings settings, List<List<Path>> shots, long frameCount, Runnable progress) {
        try (Handles handles = new Handles()) {
            GifWriter writer = new GifWriter(handles, file, settings, frameCount);
            shots.forEach(segments -> writer.writeShot(segments, progress));
            writer.encode(null);
            writer.container.finish();
        }
    }

    private void writeShot(List<Path> segments, Runnable progress) {
        try (Handles handles = new Handles()) {
            FilterGraph histogram = new FilterGraph(handles, frameInput + MAKE_PALETTE);
            Consumer<AVFrame> usePalette = palette -> writeFrames(segments, palette, progress);
            decode(segments, frame -> histogram.send("frames", frame, usePalette));
            histogram.send("frames", null, usePalette);
        }
    }

    private void writeFrames(List<Path> segments, AVFrame palette, Runnable progress) {
        // The share of the shot's colours that the palette holds. If it has them all, dithering only adds error.
        AVDictionaryEntry share = av_dict_get(palette.metadata(), "lavfi.color_quant_ratio", null, 0);
        String method = Double.parseDouble(share.value().getString()) < 1 ? DITHER.formatted(size) : NO_DITHER;
        try (Handles handles = new Handles()) {
            FilterGraph dither = new FilterGraph(handles, frameInput + PALETTE_INPUT + method);
            dither.send("palette", palette.pts(0), this::encodeAtItsTime);
            dither.send("palette", null, this::encodeAtItsTime);
            decode(segments, frame -> {
                long number = nextFrame++;
                if (number % stride(rate) == 0) {
                    dither.send("frames", frame.pts(number), this::encodeAtItsTime);
                }
                progress.run();
            });
            dither.send("frames", null, this::encodeAtItsTime);
        }
    }

    private static void decode(List<Path> segments, Consumer<AVFrame> receiver) {
        for (Path segment : segments) {
            try (Handles handles = new Handles()) {
                StreamDecoder decoder = new StreamDecoder(handles, segment, AVMEDIA_TYPE_VIDEO);
                for (Optional<AVFrame> next = decoder.next(); next.isPresent(); next = decoder.next()) {
                    Cancellation.check();
                    receiver.accept(next.get());
                }
            }
        }
    }

    /** Starts a frame, whose pts is its number, at the hundredth nearest to its true time, so no error adds up. */
    private void encodeAtItsTime(AVFrame frame) {
        long startCs = centisecondsAt(frame.pts());
        long endCs = centisecondsAt(Math.min(frame.pts() + stride(rate), frameCount));
        encode(frame.pts(startCs).duration(Math.max(endCs - startCs, MIN_DELAY_CS)));
    }

    private void encode(@Nullable AVFrame frame) {
        container.encode(encoder, frame, packet -> container.write(stream, packet, encoder.time_base()));
    }

    private long centisecondsAt(long number) {
        return av_rescale(number, (long) CS_PER_SECOND * rate.denominator(), rate.numerator());
    }
}
