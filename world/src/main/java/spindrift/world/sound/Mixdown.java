package spindrift.world.sound;

import spindrift.world.state.FrameSource;
import java.util.stream.LongStream;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;
import spindrift.engine.time.FrameRate;
import spindrift.world.film.Film;
import spindrift.world.film.Shot;
import spindrift.world.state.Timeline;

/** As an {@link Excerpt}, with the film's music. Its samples are those of the whole film, but for a short fade where it leaves frames out. */
public final class Mixdown {
    private final FrameSource source;
    private final Score score;
    private final Runs runs;
    private long framesBegun;

    private Mixdown(FrameSource source, LongStream frames, Track track) {
        Film film = source.film();
        long cutFrames = film.shots().stream().mapToLong(Shot::cutFrames).sum();
        this.source = source;
        score = new Score(film.mastering().music().orElseThrow(), track, Samples.in(cutFrames, film.rate()));
        runs = new Runs(frames);
    }

    /** The track is the decoded file of the film's music. The frames ascend, and there is at least one. */
    public static SoundSource of(FrameSource source, LongStream frames, Track track) {
        return new Splice(new Mixdown(source, frames, track)::takeClip);
    }

    /** Consecutive frames, as samples from the film's start. Its length makes up the rounding of those before. */
    private Splice.Clip takeClip() {
        FrameRate rate = source.film().rate();
        long first = runs.next();
        long after = runs.take(Long.MAX_VALUE);
        long samples = Samples.in(framesBegun + after - first, rate) - Samples.in(framesBegun, rate);
        framesBegun += after - first;
        long start = Samples.in(first, rate);
        // The film's own ends are already smooth, and a beat on its first sample must keep its attack.
        boolean endsFilm = after == source.timeline().frameCount()
                && source.timeline().locate(first).shot().edit().start() == 0;
        Splice.Ending last = endsFilm ? Splice.Ending.NOTHING : Splice.Ending.FADE;
        return new Splice.Clip(
                new Passage(source, score, first, after)::at,
                start,
                start + samples,
                start > 0,
                runs.isSpent() ? last : Splice.Ending.CLIP);
    }
}
