package spindrift.world.sound;

import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import spindrift.engine.math.Scalars;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.engine.time.FrameRate;
import spindrift.world.state.ShotFrame;
import spindrift.world.state.ShotRange;
import spindrift.world.state.Timeline;

/**
 * The stereo sound of some of a film's frames, played one after another. Its samples are those of the whole film, but for
 * a short fade at each end and across each gap.
 */
public final class Excerpt implements SoundSource {
    /** 5 ms. A cross-fade follows its cut or gap, so a shot taken alone has nothing of its neighbours. */
    private static final int FADE_SAMPLES = 240;

    private static final int CHANNELS = 2;
    private static final long NONE = -1;

    /** Consecutive frames of one shot, as samples from the shot's start. */
    private record Clip(ShotRange range, EditedSound sound, long start, long end) {
        /** From 0 to 1 over the first samples after an edge. */
        double fade(long samples) {
            return Scalars.smoothstep(0, (double) Math.min(FADE_SAMPLES, end - start), (double) samples);
        }
    }

    private final Timeline timeline;
    private final FrameRate rate;
    private final PrimitiveIterator.OfLong frames;

    /** How the clip before would have gone on; silence before the first. */
    private final float[][] tail = new float[CHANNELS][FADE_SAMPLES];

    private long nextFrame;
    private long framesBegun;
    private long samplesBegun;
    private Clip clip;
    private long position;

    /** The frames ascend, and count through the film. There is at least one. */
    public Excerpt(Timeline timeline, LongStream frames) {
        this.timeline = timeline;
        rate = timeline.film().rate();
        this.frames = frames.iterator();
        nextFrame = this.frames.nextLong();
        ShotRange range = shotOf(nextFrame);
        clip = takeClip(range, new EditedSound(timeline, range));
        position = clip.start();
    }

    @Override
    public int channels() {
        return CHANNELS;
    }

    @Override
    public int read(float[][] planes, int count) {
        int filled = 0;
        while (filled < count && (position < clip.end() || nextClip())) {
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
        double value = clip.sound().at(channel, position);
        long played = position - clip.start();
        if (played < FADE_SAMPLES) {
            value = Scalars.mix(tail[channel][(int) played], value, clip.fade(played));
        }
        return (float) (nextFrame == NONE ? value * clip.fade(clip.end() - 1 - position) : value);
    }

    private boolean nextClip() {
        if (nextFrame == NONE) {
            return false;
        }
        for (int i = 0; i < FADE_SAMPLES; i++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                tail[channel][i] = clip.sound().at(channel, clip.end() + i);
            }
        }
        ShotRange range = shotOf(nextFrame);
        clip = takeClip(range, range.first() == clip.range().first() ? clip.sound() : new EditedSound(timeline, range));
        position = clip.start();
        return true;
    }

    private Clip takeClip(ShotRange range, EditedSound sound) {
        long first = nextFrame;
        long after = first;
        while (nextFrame == after && after <= range.last()) {
            after++;
            nextFrame = frames.hasNext() ? frames.nextLong() : NONE;
        }
        framesBegun += after - first;
        // A frame is seldom a whole number of samples. A cut falls where it does in the whole film, and a gap or the
        // end makes up the rounding, so sound and picture stay together however many clips there are.
        long samples = nextFrame == after
                ? Samples.in(after, rate) - Samples.in(first, rate)
                : Samples.in(framesBegun, rate) - samplesBegun;
        samplesBegun += samples;
        long start = Samples.in(first, rate) - Samples.in(range.first(), rate);
        return new Clip(range, sound, start, start + samples);
    }

    private ShotRange shotOf(long filmFrame) {
        ShotFrame place = timeline.locate(filmFrame);
        return new ShotRange(place.shot(), filmFrame - place.frame());
    }
}
