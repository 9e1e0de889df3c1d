package spindrift.film.sound;

import spindrift.core.curve.Curve;
import spindrift.core.math.Scalars;
import spindrift.core.sound.SampleRate;
import spindrift.core.time.TickCache;
import spindrift.core.time.Time;
import spindrift.film.Music;

/** Mixes a film's music with its source's sound, applying the music's offset, fades and gains. */
final class MusicMixer {
    /** The shortest fade, which prevents a click where the recording is cut. */
    private static final long MIN_FADE_SAMPLES = 240;

    /** Gains are evaluated at this interval in samples, and interpolated linearly. */
    private static final int GAIN_STEP = 256;

    private final DecodedMusic track;
    private final long start;
    private final long skipped;
    private final long end;
    private final long fadeIn;
    private final long fadeOut;
    private final TickCache<Double> musicGains;
    private final TickCache<Double> worldGains;

    MusicMixer(Music music, DecodedMusic track, long filmSamples) {
        this.track = track;
        start = samplesIn(music.at());
        skipped = samplesIn(music.from());
        long runsOut = start + track.length() - skipped;
        end = Math.min(runsOut, filmSamples);
        fadeIn = Math.max(samplesIn(music.fadeIn()), skipped > 0 ? MIN_FADE_SAMPLES : 0);
        fadeOut = Math.max(samplesIn(music.fadeOut()), end < runsOut ? MIN_FADE_SAMPLES : 0);
        musicGains = gainsOf(music.gainDb());
        worldGains = gainsOf(music.worldDb());
    }

    private static long samplesIn(Time span) {
        return Math.round(span.seconds() * SampleRate.PER_SECOND);
    }

    /** Converts a curve in decibels to linear gains. The lowest level is silence. */
    private static TickCache<Double> gainsOf(Curve levelDb) {
        return new TickCache<>(2, step -> {
            double db = levelDb.at((double) step * GAIN_STEP / SampleRate.PER_SECOND);
            return db <= Music.SILENT_DB ? 0 : StrictMath.pow(10, db / 20);
        });
    }

    /** Returns the mix at a sample of the film, given the source's sound there. */
    float mix(int channel, long sample, float world) {
        double sum = world * gainAt(worldGains, sample);
        if (sample >= start && sample < end) {
            double fades = fadeGain(sample - start, fadeIn) * fadeGain(end - 1 - sample, fadeOut);
            sum += fades * gainAt(musicGains, sample) * track.at(channel, sample - start + skipped);
        }
        return (float) sum;
    }

    private static double gainAt(TickCache<Double> gains, long sample) {
        long step = Math.floorDiv(sample, GAIN_STEP);
        return Scalars.mix(gains.at(step), gains.at(step + 1), (double) Math.floorMod(sample, GAIN_STEP) / GAIN_STEP);
    }

    private static double fadeGain(long fromEdge, long fade) {
        return fade == 0 ? 1 : Scalars.smoothstep(0, (double) fade, (double) fromEdge);
    }
}
