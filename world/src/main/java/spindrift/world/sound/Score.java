package spindrift.world.sound;

import spindrift.engine.curve.Curve;
import spindrift.engine.math.Scalars;
import spindrift.engine.sound.Samples;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.world.film.Music;

/** Mixes a film's music with its source's sound, applying the music's offset, fades and gains. */
final class Score {
    /** The shortest fade, which prevents a click where the recording is cut. */
    private static final long LEAST_FADE = 240;

    /** Gains are evaluated at this interval in samples, and interpolated linearly. */
    private static final int GAIN_STEP = 256;

    private final Track track;
    private final long start;
    private final long skipped;
    private final long end;
    private final long fadeIn;
    private final long fadeOut;
    private final TickCache<Double> musicGains;
    private final TickCache<Double> worldGains;

    Score(Music music, Track track, long filmSamples) {
        this.track = track;
        start = samplesIn(music.at());
        skipped = samplesIn(music.from());
        long runsOut = start + track.length() - skipped;
        end = Math.min(runsOut, filmSamples);
        fadeIn = Math.max(samplesIn(music.fadeIn()), skipped > 0 ? LEAST_FADE : 0);
        fadeOut = Math.max(samplesIn(music.fadeOut()), end < runsOut ? LEAST_FADE : 0);
        musicGains = gainsOf(music.gainDb());
        worldGains = gainsOf(music.worldDb());
    }

    private static long samplesIn(Time span) {
        return Math.round(span.seconds() * Samples.PER_SECOND);
    }

    /** Converts a curve in decibels to linear gains. The lowest level is silence. */
    private static TickCache<Double> gainsOf(Curve levelDb) {
        return new TickCache<>(2, step -> {
            double db = levelDb.at((double) step * GAIN_STEP / Samples.PER_SECOND);
            return db <= Music.SILENT_DB ? 0 : StrictMath.pow(10, db / 20);
        });
    }

    /** Returns the mix at a sample of the film, given the source's sound there. */
    float mix(int channel, long sample, float world) {
        double sum = world * gainAt(worldGains, sample);
        if (sample >= start && sample < end) {
            double fades = risen(sample - start, fadeIn) * risen(end - 1 - sample, fadeOut);
            sum += fades * gainAt(musicGains, sample) * track.at(channel, sample - start + skipped);
        }
        return (float) sum;
    }

    private static double gainAt(TickCache<Double> gains, long sample) {
        long step = Math.floorDiv(sample, GAIN_STEP);
        return Scalars.mix(gains.at(step), gains.at(step + 1), (double) Math.floorMod(sample, GAIN_STEP) / GAIN_STEP);
    }

    private static double risen(long fromEdge, long fade) {
        return fade == 0 ? 1 : Scalars.smoothstep(0, (double) fade, (double) fromEdge);
    }
}
