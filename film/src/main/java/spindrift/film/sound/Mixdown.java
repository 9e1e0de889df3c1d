package spindrift.film.sound;

import java.util.stream.LongStream;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;

/**
 * Mixes a {@link SoundExcerpt} with the film's music. Its samples equal those of the whole film, except for a short fade
 * where frames are left out.
 */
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
    private ClipSequence.AudioClip takeClip() {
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
        ClipSequence.Ending last = endsFilm ? ClipSequence.Ending.NOTHING : ClipSequence.Ending.FADE;
        return new ClipSequence.AudioClip(
                new MixedRange(source, music, first, after)::at,
                start,
                start + samples,
                start > 0,
                runs.isExhausted() ? last : ClipSequence.Ending.CLIP);
    }
}
