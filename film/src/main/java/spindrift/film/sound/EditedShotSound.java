package spindrift.film.sound;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
    private final Optional<Neighbour> before;
    private final Optional<Neighbour> after;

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
        before = shots.stream()
                .filter(other ->
                        other.last() + 1 == range.first() && shot.edit().dissolvesIn())
                .findAny()
                .map(neighbour);
        after = shots.stream()
                .filter(other ->
                        other.first() == range.last() + 1 && other.shot().edit().dissolvesIn())
                .findAny()
                .map(neighbour);
    }

    /** Returns a sample, as {@link SoundSignal#at} does. Weights sum to at most 1, so it stays within the ceiling. */
    float at(int channel, long sample) {
        // A frame's image corresponds to the middle of its sound.
        double frame = (double) sample * framesPerSample - 0.5;
        double value = own.at(channel, sample);
        double fadedIn = shot.edit().dissolveWeightAt(frame);
        if (before.isPresent() && fadedIn < 1) {
            value = Scalars.mix(before.get().at(channel, sample), value, fadedIn);
        }
        double fadedOut =
                after.isPresent() ? after.get().edit().dissolveWeightAt(frame - (double) shot.frameCount()) : 0;
        if (fadedOut > 0) {
            value = Scalars.mix(value, after.orElseThrow().at(channel, sample), fadedOut);
        }
        return (float) (value * shot.edit().fadeGainAt(frame, shot.frameCount()));
    }
}
