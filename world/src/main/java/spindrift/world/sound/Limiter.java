package spindrift.world.sound;

import java.util.function.LongFunction;
import spindrift.engine.math.Scalars;
import spindrift.engine.time.TickCache;

/** A look-ahead peak limiter with optional soft clipping. Its release is bounded, so it needs no running state. */
final class Limiter {
    /** The largest output sample. The 4 dB of headroom are for AAC, whose peaks overshoot. */
    static final double CEILING = 0.63;

    /** The level at which soft clipping starts. */
    private static final double KNEE = 0.3;

    /** Peaks up to this are only soft-clipped, so that one transient does not duck the sound behind it. */
    private static final double DRIVE = 0.95;

    /** The release time, in hops. */
    private static final int RELEASE = 12;

    private record Loud(Stereo samples, double allowedGain) {}

    private final TickCache<Loud> hops;

    private final boolean rounds;

    /** Creates a soft-clipping limiter, given a function from a hop's index to its samples. */
    Limiter(LongFunction<Stereo> input) {
        this(input, DRIVE, true);
    }

    /** Returns a limiter that only reduces gain, since soft clipping is audible as distortion in music. */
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

    /** Returns the gain at a hop's start. It respects both adjacent hops, so interpolated gains are safe too. */
    private double gainBefore(long hop) {
        double gain = 1;
        for (int ago = RELEASE; ago >= 0; ago--) {
            double recovered = Scalars.smoothstep(1, RELEASE + 1, ago);
            gain = Math.min(gain, Scalars.mix(hops.at(hop - ago).allowedGain(), 1, recovered));
        }
        return gain;
    }
}
