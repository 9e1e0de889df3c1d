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

/** A shot's sound as the film has it: it dissolves and fades with the picture. */
final class EditedShotSound {
    /** A shot beside this one, which starts so many samples later. */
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

    /** As {@link SoundSignal#at}. Weights sum to at most 1, so it is never louder than the limiter allows. */
    float at(int channel, long sample) {
        // A frame's picture stands for the middle of its sound.
        double frame = (double) sample * framesPerSample - 0.5;
        double value = own.at(channel, sample);
        double arrived = shot.edit().dissolveWeightAt(frame);
        if (before.isPresent() && arrived < 1) {
            value = Scalars.mix(before.get().at(channel, sample), value, arrived);
        }
        double gone = after.isPresent() ? after.get().edit().dissolveWeightAt(frame - (double) shot.frameCount()) : 0;
        if (gone > 0) {
            value = Scalars.mix(value, after.orElseThrow().at(channel, sample), gone);
        }
        return (float) (value * shot.edit().fadeGainAt(frame, shot.frameCount()));
    }
}
