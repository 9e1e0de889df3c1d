package spindrift.world.sound;

import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import spindrift.engine.math.Scalars;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.engine.time.FrameRate;
import spindrift.world.film.Film;
import spindrift.world.film.Shot;
import spindrift.world.state.Timeline;

/** As an {@link Excerpt}, with the film's music. Its samples are those of the whole film, but for a short fade where it leaves frames out. */
public final class Mixdown implements SoundSource {
    private static final int FADE_SAMPLES = 240;
    private static final int CHANNELS = 2;
    private static final long NONE = -1;

    /** Consecutive frames, as samples from the film's start. */
    private record Clip(Passage sound, long start, long end, boolean endsFilm) {
        double fade(long samples) {
            return Scalars.smoothstep(0, (double) Math.min(FADE_SAMPLES, end - start), (double) samples);
        }
    }

    private final Timeline timeline;
    private final Score score;
    private final PrimitiveIterator.OfLong frames;

    /** How the clip before would have gone on. */
    private final float[][] tail = new float[CHANNELS][FADE_SAMPLES];

    private long nextFrame;
    private long framesBegun;
    private Clip clip;
    private long position;

    /** The track is the decoded file of the film's music. The frames ascend, and there is at least one. */
    public Mixdown(Timeline timeline, LongStream frames, Track track) {
        Film film = timeline.film();
        long cutFrames = film.shots().stream().mapToLong(Shot::cutFrames).sum();
        this.timeline = timeline;
        score = new Score(film.mastering().music().orElseThrow(), track, Samples.in(cutFrames, film.rate()));
        this.frames = frames.iterator();
        nextFrame = this.frames.nextLong();
        clip = takeClip();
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

    /** The film's own ends are already smooth, and a beat on its first sample must keep its attack. */
    private float sample(int channel) {
        double value = clip.sound().at(channel, position);
        long played = position - clip.start();
        if (played < FADE_SAMPLES && clip.start() > 0) {
            value = Scalars.mix(tail[channel][(int) played], value, clip.fade(played));
        }
        return (float) (nextFrame == NONE && !clip.endsFilm() ? value * clip.fade(clip.end() - 1 - position) : value);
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
        clip = takeClip();
        position = clip.start();
        return true;
    }

    /** A clip's length makes up the rounding of those before, so sound and picture stay together. */
    private Clip takeClip() {
        FrameRate rate = timeline.film().rate();
        long first = nextFrame;
        long after = first;
        while (nextFrame == after) {
            after++;
            nextFrame = frames.hasNext() ? frames.nextLong() : NONE;
        }
        long samples = Samples.in(framesBegun + after - first, rate) - Samples.in(framesBegun, rate);
        framesBegun += after - first;
        long start = Samples.in(first, rate);
        boolean endsFilm = after == timeline.frameCount()
                && timeline.locate(first).shot().edit().start() == 0;
        return new Clip(new Passage(timeline, score, first, after), start, start + samples, endsFilm);
    }
}
