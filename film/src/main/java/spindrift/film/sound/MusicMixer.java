package spindrift.film.sound;

import spindrift.core.curve.Curve;
import spindrift.core.math.Scalars;
import spindrift.core.sound.SampleRate;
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
    private final Gain musicGains;
    private final Gain worldGains;

    /** A curve in decibels, read as linear gains. The lowest level is silence. */
    private static final class Gain {
        private final Curve levelDb;
        private long step = Long.MIN_VALUE;
        private double from;
        private double to;

        Gain(Curve levelDb) {
            this.levelDb = levelDb;
        }

        double at(long sample) {
            if (Math.floorDiv(sample, GAIN_STEP) != step) {
                step = Math.floorDiv(sample, GAIN_STEP);
                from = atStep(step);
                to = atStep(step + 1);
            }
            return Scalars.mix(from, to, (double) Math.floorMod(sample, GAIN_STEP) / GAIN_STEP);
        }

        private double atStep(long index) {
            double db = levelDb.at((double) index * GAIN_STEP / SampleRate.PER_SECOND);
            return db <= Music.SILENT_DB ? 0 : StrictMath.pow(10, db / 20);
        }
    }

    MusicMixer(Music music, DecodedMusic track, long filmSamples) {
        this.track = track;
        start = samplesIn(music.at());
        skipped = samplesIn(music.from());
        long runsOut = start + track.length() - skipped;
        end = Math.min(runsOut, filmSamples);
        fadeIn = Math.max(samplesIn(music.fadeIn()), skipped > 0 ? MIN_FADE_SAMPLES : 0);
        fadeOut = Math.max(samplesIn(music.fadeOut()), end < runsOut ? MIN_FADE_SAMPLES : 0);
        musicGains = new Gain(music.gainDb());
        worldGains = new Gain(music.worldDb());
    }

    private static long samplesIn(Time span) {
        return Math.round(span.seconds() * SampleRate.PER_SECOND);
    }

    /** Returns the mix at a sample of the film, given the source's sound there. */
    float mix(int channel, long sample, float world) {
        double sum = world * worldGains.at(sample);
        if (sample >= start && sample < end) {
            double fades = fadeGain(sample - start, fadeIn) * fadeGain(end - 1 - sample, fadeOut);
            sum += fades * musicGains.at(sample) * track.at(channel, sample - start + skipped);
        }
        return (float) sum;
    }

    private static double fadeGain(long fromEdge, long fade) {
        return fade == 0 ? 1 : Scalars.smoothstep(0, (double) fade, (double) fromEdge);
    }
}
