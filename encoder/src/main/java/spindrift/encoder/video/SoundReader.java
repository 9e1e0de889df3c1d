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
import static org.bytedeco.ffmpeg.global.swresample.swr_is_initialized;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;

/** Reads any sound file as 48 kHz mono or stereo, keeping its timing. More channels are mixed down. */
public final class SoundReader implements SoundSource {
    /** The limit on a sample, 24 dB over full scale, since a file of floats may hold any value. */
    private static final float MAX_AMPLITUDE = 16;

    /** How far a mono file is searched for a stereo part, which is the longest that music may be. */
    private static final double LONGEST_SEARCH_S = 90 * 60;

    private final Path file;
    private final StreamDecoder decoder;
    private final SoundClock clock;
    private final SwrContext resampler;
    private final AVFrame converted;
    private final int channels;
    private final Deque<SampleBlock> pending = new ArrayDeque<>();
    private long samplesToDrop;
    private boolean ended;

    /** Some silence, and the interleaved samples that follow it. */
    private static final class SampleBlock {
        private final FloatBuffer samples;
        private long silentSamples;

        SampleBlock(long silentSamples, FloatBuffer samples) {
            this.silentSamples = silentSamples;
            this.samples = samples;
        }

        boolean isEmpty() {
            return silentSamples == 0 && !samples.hasRemaining();
        }

        void take(float[][] planes, int index) {
            for (float[] plane : planes) {
                float sample = silentSamples > 0 ? 0 : samples.get();
                plane[index] = Float.isNaN(sample) ? 0 : Math.max(-MAX_AMPLITUDE, Math.min(MAX_AMPLITUDE, sample));
            }
            silentSamples = Math.max(silentSamples - 1, 0);
        }
    }

    public SoundReader(Handles handles, Path file) {
        this.file = file;
        decoder = new StreamDecoder(handles, file, AVMEDIA_TYPE_AUDIO);
        clock = new SoundClock(decoder.reader());
        resampler = handles.own(swr_alloc(), context -> swr_free(context));
        converted = handles.frame();
        AVFrame first = decoder.next()
                .orElseThrow(
                        () -> new BadInputException(file + " has no sound that can be decoded. Choose another file."));
        channels = first.ch_layout().nb_channels() == 1 && staysMono(file) ? 1 : 2;
        add(first);
    }

    private static boolean staysMono(Path file) {
        try (Handles handles = new Handles()) {
            StreamDecoder ahead = new StreamDecoder(handles, file, AVMEDIA_TYPE_AUDIO);
            double searchedS = 0;
            for (Optional<AVFrame> next = ahead.next();
                    next.isPresent() && searchedS < LONGEST_SEARCH_S;
                    next = ahead.next()) {
                if (next.get().ch_layout().nb_channels() > 1) {
                    return false;
                }
                searchedS += (double) next.get().nb_samples() / next.get().sample_rate();
            }
            return true;
        }
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int read(float[][] planes, int count) {
        int filled = 0;
        while (filled < count && !(ended && pending.isEmpty())) {
            if (pending.isEmpty()) {
                decoder.next().ifPresentOrElse(this::add, this::end);
            } else if (pending.element().isEmpty()) {
                pending.remove();
            } else {
                pending.element().take(planes, filled++);
            }
        }
        return filled;
    }

    private void end() {
        drain();
        ended = true;
    }

    private void add(AVFrame decoded) {
        if (decoded.ch_layout().order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(decoded.ch_layout(), decoded.ch_layout().nb_channels());
        }
        long shift = clock.samplesBefore(decoded, decoder.followsDamage());
        if (shift > 0) {
            drain();
            pending.add(new SampleBlock(shift, FloatBuffer.allocate(0)));
        }
        samplesToDrop += Math.max(-shift, 0);
        int result = convert(decoded);
        if (result == AVERROR_INPUT_CHANGED) {
            drain();
            result = convert(decoded);
        }
        keep(result);
    }

    /** Flushes the resampler, which is initialised again for the next frame. */
    private void drain() {
        if (swr_is_initialized(resampler) != 0) {
            keep(convert(null));
            swr_close(resampler);
        }
    }

    private int convert(@Nullable AVFrame decoded) {
        if (decoded != null && swr_is_initialized(resampler) == 0) {
            // A mix of several channels would otherwise clip, and mono would lose 3 dB on each side.
            boolean spread = decoded.ch_layout().nb_channels() < channels;
            setOption("rematrix_maxval", 1);
            setOption("rematrix_volume", spread ? Math.sqrt(2) : 1);
        }
        av_frame_unref(converted);
        converted.format(AV_SAMPLE_FMT_FLT).sample_rate(SampleRate.PER_SECOND);
        av_channel_layout_default(converted.ch_layout(), channels);
        return swr_convert_frame(resampler, converted, decoded);
    }

    private void setOption(String name, double value) {
        Ffmpeg.check(av_opt_set_double(resampler, name, value, 0), "set up its resampler");
    }

    private void keep(int result) {
        if (result < 0) {
            throw new BadInputException("The sound of " + file + " cannot be converted to 48 kHz stereo: "
                    + Ffmpeg.describe(result) + ". Save it as a mono or stereo WAV file.");
        }
        float[] samples = new float[converted.nb_samples() * channels];
        if (samples.length > 0) {
            new FloatPointer(converted.data(0)).get(samples);
        }
        int dropped = (int) Math.min(samplesToDrop, converted.nb_samples());
        samplesToDrop -= dropped;
        pending.add(new SampleBlock(0, FloatBuffer.wrap(samples).position(dropped * channels)));
    }
}
