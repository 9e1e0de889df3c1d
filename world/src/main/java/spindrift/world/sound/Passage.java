package spindrift.world.sound;

import spindrift.world.state.FrameSource;
import java.util.stream.LongStream;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.TickCache;
import spindrift.world.state.ShotFrame;
import spindrift.world.state.Timeline;

/** The final mix of a range of frames and a short tail, equal to that part of the whole film's. Read it forwards. */
final class Passage {
    /** The source's sound is read this far beyond each end, which exceeds the limiter's reach. */
    private static final double MARGIN_S = 0.4;

    private final Score score;
    private final SoundSource world;
    private final float[][] heard = new float[2][Grain.HOP];
    private final long handleSamples;
    private final TickCache<Stereo> hops = new TickCache<>(2, Limiter.clean(this::mix)::at);

    /** The index of the next sample to read from the source. */
    private long position;

    Passage(FrameSource source, Score score, long first, long after) {
        FrameRate rate = source.film().rate();
        long margin = (long) Math.ceil(MARGIN_S * rate.perSecond());
        long from = Math.max(first - margin, 0);
        this.score = score;
        world = Excerpt.of(source, LongStream.range(from, Math.min(after + margin, source.timeline().frameCount())));
        position = Samples.in(from, rate);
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
        return Samples.in(frame - place.frame() + place.shot().edit().start(), rate) - Samples.in(cutFrames, rate);
    }

    /** Returns a sample, counted from the film's start. */
    float at(int channel, long sample) {
        Stereo hop = hops.at(sample / Grain.HOP);
        return (channel == 0 ? hop.left : hop.right)[(int) (sample % Grain.HOP)];
    }

    /** Mixes one hop. The limiter requests each hop once, in order. */
    private Stereo mix(long hop) {
        long start = hop * Grain.HOP;
        while (position < start) {
            hear(Math.min(start - position, Grain.HOP));
        }
        long early = position - start;
        int count = hear(Math.max(Grain.HOP - early, 0));
        Stereo sum = new Stereo(Grain.HOP);
        for (int i = 0; i < Grain.HOP; i++) {
            boolean within = i >= early && i < early + count;
            sum.left[i] = score.mix(0, start + i - handleSamples, within ? heard[0][(int) (i - early)] : 0);
            sum.right[i] = score.mix(1, start + i - handleSamples, within ? heard[1][(int) (i - early)] : 0);
        }
        return sum;
    }

    private int hear(long count) {
        position += count;
        return world.read(heard, (int) count);
    }
}
