package spindrift.world.sound;

import spindrift.world.state.FrameSource;
import java.util.stream.LongStream;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.TickCache;
import spindrift.world.state.ShotFrame;
import spindrift.world.state.Timeline;

/** The finished mix of some consecutive frames and a little after, as the whole film has it. It is read forwards. */
final class Passage {
    /** The world is heard from this long before and until this long after, which is further than the limiter looks. */
    private static final double MARGIN_S = 0.4;

    private final Score score;
    private final SoundSource world;
    private final float[][] heard = new float[2][Grain.HOP];
    private final long handleSamples;
    private final TickCache<Stereo> hops = new TickCache<>(2, Limiter.clean(this::mix)::at);

    /** The next sample that the world gives. */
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

    /** Handles are not part of the cut, so the music must not count them. */
    private static long handleSamplesBefore(FrameSource source, long frame) {
        FrameRate rate = source.film().rate();
        ShotFrame place = source.timeline().locate(frame);
        long cutFrames = source.timeline().shots().stream()
                .filter(range -> range.last() < frame)
                .mapToLong(range -> range.shot().cutFrames())
                .sum();
        return Samples.in(frame - place.frame() + place.shot().edit().start(), rate) - Samples.in(cutFrames, rate);
    }

    /** The sample counts from the film's start. */
    float at(int channel, long sample) {
        Stereo hop = hops.at(sample / Grain.HOP);
        return (channel == 0 ? hop.left : hop.right)[(int) (sample % Grain.HOP)];
    }

    /** The limiter asks for each hop once, in order. */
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
