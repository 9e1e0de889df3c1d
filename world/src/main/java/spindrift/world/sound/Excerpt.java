package spindrift.world.sound;

import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import spindrift.engine.math.Scalars;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.engine.time.FrameRate;
import spindrift.world.state.Timeline;

/**
 * The stereo sound of some of a film's frames, played one after another. Its samples are those of the whole film, but for
 * a short fade at each end and across each gap.
 */
public final class Excerpt implements SoundSource {
    /** 5 ms. */
    static final int FADE_SAMPLES = 240;

    private static final int CHANNELS = 2;
    private static final long NONE = -1;

    private final Soundtrack soundtrack;
    private final FrameRate rate;
    private final PrimitiveIterator.OfLong frames;

    /** How the run before would have gone on; silence before the first. */
    private final float[][] tail = new float[CHANNELS][FADE_SAMPLES];

    private long nextFrame;
    private long framesBegun;

    // The run of consecutive frames that is playing, in samples of the film.
    private long runStart;
    private long runEnd;
    private long position;

    /** The frames ascend, and count through the film. */
    public Excerpt(Timeline timeline, LongStream frames) {
        soundtrack = new Soundtrack(timeline);
        rate = timeline.film().rate();
        this.frames = frames.iterator();
        nextFrame = take();
    }

    @Override
    public int channels() {
        return CHANNELS;
    }

    @Override
    public int read(float[][] planes, int count) {
        int filled = 0;
        while (filled < count && (position < runEnd || beginRun())) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                planes[channel][filled] = sample(channel);
            }
            position++;
            filled++;
        }
        return filled;
    }

    /** The weights of a cross-fade sum to 1, so it is never louder than the limiter allows. */
    private float sample(int channel) {
        double value = soundtrack.at(channel, position);
        long played = position - runStart;
        if (played < FADE_SAMPLES) {
            double fade = (double) Math.min(FADE_SAMPLES, runEnd - runStart);
            value = Scalars.mix(tail[channel][(int) played], value, Scalars.smoothstep(0, fade, (double) played));
        }
        if (nextFrame == NONE && runEnd - position <= FADE_SAMPLES) {
            double fade = (double) Math.min(FADE_SAMPLES, runEnd - runStart);
            value *= Scalars.smoothstep(0, fade, (double) (runEnd - 1 - position));
        }
        return (float) value;
    }

    private boolean beginRun() {
        if (nextFrame == NONE) {
            return false;
        }
        for (int i = 0; i < FADE_SAMPLES && framesBegun > 0; i++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                tail[channel][i] = soundtrack.at(channel, runEnd + i);
            }
        }
        long first = nextFrame;
        long length = 0;
        while (nextFrame == first + length) {
            length++;
            nextFrame = take();
        }
        runStart = Samples.in(first, rate);
        // Rounding the running total keeps sound and picture together however many runs there are.
        runEnd = runStart + Samples.in(framesBegun + length, rate) - Samples.in(framesBegun, rate);
        position = runStart;
        framesBegun += length;
        return true;
    }

    private long take() {
        return frames.hasNext() ? frames.nextLong() : NONE;
    }
}
