package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVERROR_INPUT_CHANGED;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AV_CHANNEL_ORDER_UNSPEC;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set_double;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc;
import static org.bytedeco.ffmpeg.global.swresample.swr_close;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert_frame;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;
import org.jspecify.annotations.Nullable;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.engine.error.BadInputException;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;

/** Any sound file as 48 kHz mono or stereo. Sound with more channels is mixed down. */
public final class SoundReader implements SoundSource {
    private final StreamDecoder decoder;
    private final SwrContext resampler;
    private final AVFrame converted;
    private final int channels;
    private FloatBuffer waiting = FloatBuffer.allocate(0);
    private boolean ended;

    public SoundReader(Handles handles, Path file) {
        decoder = new StreamDecoder(handles, file, AVMEDIA_TYPE_AUDIO);
        channels = decoder.stream().codecpar().ch_layout().nb_channels() == 1 ? 1 : 2;
        resampler = handles.own(swr_alloc(), context -> swr_free(context));
        // A mix of several channels would otherwise clip.
        Ffmpeg.check(av_opt_set_double(resampler, "rematrix_maxval", 1, 0), "set up its resampler");
        converted = handles.frame();
        convert(decoder.next().orElseThrow(() -> new BadInputException(file + " has no sound. Choose another file.")));
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int read(float[][] planes, int count) {
        int filled = 0;
        while (filled < count && refill()) {
            for (float[] plane : planes) {
                plane[filled] = waiting.get();
            }
            filled++;
        }
        return filled;
    }

    private boolean refill() {
        while (!waiting.hasRemaining() && !ended) {
            Optional<AVFrame> next = decoder.next();
            ended = next.isEmpty();
            convert(next.orElse(null));
        }
        return waiting.hasRemaining();
    }

    /** Null drains the resampler. */
    private void convert(@Nullable AVFrame decoded) {
        if (decoded != null && decoded.ch_layout().order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(decoded.ch_layout(), decoded.ch_layout().nb_channels());
        }
        av_frame_unref(converted);
        converted.format(AV_SAMPLE_FMT_FLT).sample_rate(Samples.PER_SECOND);
        av_channel_layout_default(converted.ch_layout(), channels);
        int result = swr_convert_frame(resampler, converted, decoded);
        if (result == AVERROR_INPUT_CHANGED) {
            swr_close(resampler);
            result = swr_convert_frame(resampler, converted, decoded);
        }
        if (result < 0) {
            throw new BadInputException("The sound cannot be converted to 48 kHz stereo: " + Ffmpeg.describe(result)
                    + ". Save it as a mono or stereo WAV file.");
        }
        float[] samples = new float[converted.nb_samples() * channels];
        if (samples.length > 0) {
            new FloatPointer(converted.data(0)).get(samples);
        }
        waiting = FloatBuffer.wrap(samples);
    }
}
