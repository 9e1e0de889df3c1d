package spindrift.world.sound;

import spindrift.world.state.FrameSource;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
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
public final class Excerpt {
    private record Heard(ShotRange range, EditedSound sound) {}

    private final FrameSource source;
    private final Runs runs;
    private @Nullable Heard shot;
    private long framesBegun;
    private long samplesBegun;

    private Excerpt(FrameSource source, LongStream frames) {
        this.source = source;
        runs = new Runs(frames);
    }

    /** The frames ascend, and count through the film. There is at least one. */
    public static SoundSource of(FrameSource source, LongStream frames) {
        return new Splice(new Excerpt(source, frames)::takeClip);
    }

    /** Consecutive frames of one shot, as samples from the shot's start. */
    private Splice.Clip takeClip() {
        FrameRate rate = source.film().rate();
        long first = runs.next();
        Heard heard = shotOf(first);
        long after = runs.take(heard.range.last());
        framesBegun += after - first;
        // A frame is seldom a whole number of samples. A cut falls where it does in the whole film, and a gap or the
        // end makes up the rounding, so sound and picture stay together however many clips there are.
        long samples = runs.next() == after
                ? Samples.in(after, rate) - Samples.in(first, rate)
                : Samples.in(framesBegun, rate) - samplesBegun;
        samplesBegun += samples;
        long start = Samples.in(first, rate) - Samples.in(heard.range.first(), rate);
        Splice.Ending ending = runs.isSpent() ? Splice.Ending.FADE : Splice.Ending.CLIP;
        return new Splice.Clip(heard.sound::at, start, start + samples, true, ending);
    }

    private Heard shotOf(long filmFrame) {
        if (shot == null || filmFrame > shot.range.last()) {
            ShotFrame place = source.timeline().locate(filmFrame);
            ShotRange range = new ShotRange(place.shot(), filmFrame - place.frame());
            shot = new Heard(range, new EditedSound(source, range));
        }
        return shot;
    }
}
