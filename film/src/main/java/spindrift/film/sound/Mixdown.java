package spindrift.film.sound;

import java.util.stream.LongStream;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.sound.ClipSequence.AudioClip;
import spindrift.film.sound.ClipSequence.Ending;
import spindrift.film.source.FrameSource;
import spindrift.film.source.SoundSignal;

/** Adds music to a {@link SoundExcerpt}. It equals the whole film's mix, but for short fades at omitted frames. */
public final class Mixdown {
    private final FrameSource source;
    private final MusicMixer music;
    private final FrameRuns runs;
    private long framesBegun;

    private Mixdown(FrameSource source, LongStream frames, DecodedMusic track) {
        Film film = source.film();
        long cutFrames = film.shots().stream().mapToLong(Shot::cutFrames).sum();
        this.source = source;
        music = new MusicMixer(
                film.mastering().music().orElseThrow(), track, SampleRate.samplesIn(cutFrames, film.rate()));
        runs = new FrameRuns(frames);
    }

    /** Returns the mix of a non-empty, ascending stream of film frames, given the film's decoded music. */
    public static SoundSource of(FrameSource source, LongStream frames, DecodedMusic track) {
        return new ClipSequence(new Mixdown(source, frames, track)::takeClip);
    }

    /** Returns the next run of frames, as samples from the film's start. Its length corrects earlier rounding. */
    private AudioClip takeClip() {
        FrameRate rate = source.film().rate();
        long first = runs.next();
        long after = runs.take(Long.MAX_VALUE);
        long samples =
                SampleRate.samplesIn(framesBegun + after - first, rate) - SampleRate.samplesIn(framesBegun, rate);
        framesBegun += after - first;
        long start = SampleRate.samplesIn(first, rate);
        // The film's own ends are already smooth, and a beat on its first sample must keep its attack.
        boolean endsFilm = after == source.timeline().frameCount()
                && source.timeline().locate(first).shot().edit().handleFrames() == 0;
        Ending last = endsFilm ? Ending.NOTHING : Ending.FADE;
        SoundSignal mix = new MixedRange(source, music, first, after)::at;
        return new AudioClip(mix, start, start + samples, start > 0, runs.isExhausted() ? last : Ending.CLIP);
    }
}
