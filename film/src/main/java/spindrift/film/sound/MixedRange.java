package spindrift.film.sound;

import java.util.stream.LongStream;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.core.time.FrameRate;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;

/** The final mix of a range of frames and a short tail, equal to that part of the whole film's. Read it forwards. */
final class MixedRange {
    /** The source's sound is read this far beyond each end, which exceeds the limiter's reach. */
    private static final double MARGIN_S = 0.4;

    private final MusicMixer music;
    private final SoundSource excerpt;
    private final float[][] sourceSamples = new float[2][Limiter.HOP];
    private final long handleSamples;
    private final Limiter limiter = Limiter.withoutSoftClip(this::mix);

    /** The index of the next sample to read from the source. */
    private long position;

    MixedRange(FrameSource source, MusicMixer music, long first, long after) {
        FrameRate rate = source.film().rate();
        long margin = (long) Math.ceil(MARGIN_S * rate.perSecond());
        long from = Math.max(first - margin, 0);
        long to = Math.min(after + margin, source.timeline().frameCount());
        this.music = music;
        excerpt = SoundExcerpt.of(source, LongStream.range(from, to));
        position = SampleRate.samplesIn(from, rate);
        handleSamples = handleSamplesBefore(source, first);
    }

    /** Returns the offset that handles add before a frame. The music is timed to the cut, which has no handles. */
    private static long handleSamplesBefore(FrameSource source, long frame) {
        FrameRate rate = source.film().rate();
        ShotFrame place = source.timeline().locate(frame);
        long cutFrames = source.timeline().shots().stream()
                .filter(range -> range.last() < frame)
                .mapToLong(range -> range.shot().cutFrames())
                .sum();
        return SampleRate.samplesIn(frame - place.frame() + place.shot().edit().handleFrames(), rate)
                - SampleRate.samplesIn(cutFrames, rate);
    }

    /** Returns a sample, counted from the film's start. */
    float at(int channel, long sample) {
        return limiter.sampleAt(channel, sample);
    }

    /** Mixes one hop. The limiter requests each hop once, in order. */
    private StereoBuffer mix(long hop) {
        long start = hop * Limiter.HOP;
        while (position < start) {
            readSource(Math.min(start - position, Limiter.HOP));
        }
        long early = position - start;
        int count = readSource(Math.max(Limiter.HOP - early, 0));
        StereoBuffer sum = new StereoBuffer(Limiter.HOP);
        for (int i = 0; i < Limiter.HOP; i++) {
            boolean within = i >= early && i < early + count;
            sum.left[i] = music.mix(0, start + i - handleSamples, within ? sourceSamples[0][(int) (i - early)] : 0);
            sum.right[i] = music.mix(1, start + i - handleSamples, within ? sourceSamples[1][(int) (i - early)] : 0);
        }
        return sum;
    }

    private int readSource(long count) {
        position += count;
        return excerpt.read(sourceSamples, (int) count);
    }
}
