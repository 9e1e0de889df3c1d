package spindrift.film.sound;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.core.math.Scalars;
import spindrift.core.sound.SampleRate;
import spindrift.core.time.FrameRate;
import spindrift.film.Edit;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.source.SoundSignal;
import spindrift.film.timeline.ShotRange;

/** A shot's sound with its dissolves and fades applied, in step with the image. */
final class EditedShotSound {
    /** An adjacent shot, whose start is {@code laterBy} samples after this one's. */
    private record Neighbour(Edit edit, SoundSignal sound, long laterBy) {
        float at(int channel, long sample) {
            return sound.at(channel, sample - laterBy);
        }
    }

    private final Shot shot;
    private final double framesPerSample;
    private final SoundSignal own;
    private final @Nullable Neighbour before;
    private final @Nullable Neighbour after;

    EditedShotSound(FrameSource source, ShotRange range) {
        FrameRate rate = source.film().rate();
        shot = range.shot();
        framesPerSample = rate.perSecond() / SampleRate.PER_SECOND;
        own = source.soundOf(range);
        Function<ShotRange, Neighbour> neighbour = other -> new Neighbour(
                other.shot().edit(),
                source.soundOf(other),
                SampleRate.samplesIn(other.first(), rate) - SampleRate.samplesIn(range.first(), rate));
        List<ShotRange> shots = source.timeline().shots();
        int next = source.timeline().indexAt(range.first()) + 1;
        before = shot.edit().dissolvesIn() ? neighbour.apply(shots.get(next - 2)) : null;
        after = next < shots.size() && shots.get(next).shot().edit().dissolvesIn()
                ? neighbour.apply(shots.get(next))
                : null;
    }

    /** Returns a sample, as {@link SoundSignal#at} does. Weights sum to at most 1, so it stays within the ceiling. */
    float at(int channel, long sample) {
        // A frame's image corresponds to the middle of its sound.
        double frame = (double) sample * framesPerSample - 0.5;
        double value = own.at(channel, sample);
        double fadedIn = shot.edit().dissolveWeightAt(frame);
        if (before != null && fadedIn < 1) {
            value = Scalars.mix(before.at(channel, sample), value, fadedIn);
        }
        double fadedOut = after != null ? after.edit().dissolveWeightAt(frame - (double) shot.frameCount()) : 0;
        if (after != null && fadedOut > 0) {
            value = Scalars.mix(value, after.at(channel, sample), fadedOut);
        }
        return (float) (value * shot.edit().fadeGainAt(frame, shot.frameCount()));
    }
}
