package spindrift.film.sound;

import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.core.time.FrameRate;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;
import spindrift.film.timeline.ShotRange;

/**
 * The stereo sound of some of a film's frames, played one after another. Its samples are those of the whole film, but for
 * a short fade at each end and across each gap.
 */
public final class SoundExcerpt {
    private record Heard(ShotRange range, EditedShotSound sound) {}

    private final FrameSource source;
    private final FrameRuns runs;
    private @Nullable Heard shot;
    private long framesBegun;
    private long samplesBegun;

    private SoundExcerpt(FrameSource source, LongStream frames) {
        this.source = source;
        runs = new FrameRuns(frames);
    }

    /** The frames ascend, and count through the film. There is at least one. */
    public static SoundSource of(FrameSource source, LongStream frames) {
        return new ClipSequence(new SoundExcerpt(source, frames)::takeClip);
    }

    /** Consecutive frames of one shot, as samples from the shot's start. */
    private ClipSequence.AudioClip takeClip() {
        FrameRate rate = source.film().rate();
        long first = runs.next();
        Heard heard = shotOf(first);
        long after = runs.take(heard.range.last());
        framesBegun += after - first;
        // A frame is seldom a whole number of samples. A cut falls where it does in the whole film, and a gap or the
        // end makes up the rounding, so sound and picture stay together however many clips there are.
        long samples = runs.next() == after
                ? SampleRate.samplesIn(after, rate) - SampleRate.samplesIn(first, rate)
                : SampleRate.samplesIn(framesBegun, rate) - samplesBegun;
        samplesBegun += samples;
        long start = SampleRate.samplesIn(first, rate) - SampleRate.samplesIn(heard.range.first(), rate);
        ClipSequence.Ending ending = runs.isExhausted() ? ClipSequence.Ending.FADE : ClipSequence.Ending.CLIP;
        return new ClipSequence.AudioClip(heard.sound::at, start, start + samples, true, ending);
    }

    private Heard shotOf(long filmFrame) {
        if (shot == null || filmFrame > shot.range.last()) {
            ShotFrame place = source.timeline().locate(filmFrame);
            ShotRange range = new ShotRange(place.shot(), filmFrame - place.frame());
            shot = new Heard(range, new EditedShotSound(source, range));
        }
        return shot;
    }
}
