package spindrift.world.sound;

import java.util.function.LongFunction;
import spindrift.engine.math.Scalars;
import spindrift.engine.time.TickCache;

/**
 * Turns loud passages down, smoothly and ahead of time, and rounds off their peaks as tape does. It looks a bounded way
 * back, so it needs no running state.
 */
final class Limiter {
    /** No sample is larger. The 4 dB to full scale are for AAC, whose peaks overshoot. */
    static final double CEILING = 0.63;

    /** Smaller samples are not rounded. */
    private static final double KNEE = 0.3;

    /** Peaks up to this are only rounded, so that one shock does not duck the roar behind it. */
    private static final double DRIVE = 0.95;

    /** Hops over which the gain recovers. */
    private static final int RELEASE = 12;

    private record Loud(Stereo samples, double allowedGain) {}

    private final TickCache<Loud> hops;

    private final boolean rounds;

    /** Takes the samples of any hop. */
    Limiter(LongFunction<Stereo> input) {
        this(input, DRIVE, true);
    }

    /** One that only turns down, since rounding a note's peaks is heard as distortion. */
    static Limiter clean(LongFunction<Stereo> input) {
        return new Limiter(input, CEILING, false);
    }

    private Limiter(LongFunction<Stereo> input, double drive, boolean rounds) {
        this.rounds = rounds;
        hops = new TickCache<>(2 * RELEASE, hop -> {
            Stereo samples = input.apply(hop);
            return new Loud(samples, drive / Math.max(samples.peak(), drive));
        });
    }

    Stereo at(long hop) {
        double from = gainBefore(hop);
        double to = gainBefore(hop + 1);
        Stereo loud = hops.at(hop).samples();
        Stereo limited = new Stereo(Grain.HOP);
        for (int i = 0; i < Grain.HOP; i++) {
            double gain = Scalars.mix(from, to, (double) i / Grain.HOP);
            limited.left[i] = rounded(gain * loud.left[i]);
            limited.right[i] = rounded(gain * loud.right[i]);
        }
        return limited;
    }

    private float rounded(double sample) {
        double over = (Math.abs(sample) - KNEE) / (CEILING - KNEE);
        if (over <= 0 || !rounds) {
            return (float) sample;
        }
        return (float) Math.copySign(KNEE + (CEILING - KNEE) * over / Math.sqrt(1 + over * over), sample);
    }

    /** At a hop's start. It is no more than either neighbour allows, so neither is any gain between two starts. */
    private double gainBefore(long hop) {
        double gain = 1;
        for (int ago = RELEASE; ago >= 0; ago--) {
            double recovered = Scalars.smoothstep(1, RELEASE + 1, ago);
            gain = Math.min(gain, Scalars.mix(hops.at(hop - ago).allowedGain(), 1, recovered));
        }
        return gain;
    }
}
