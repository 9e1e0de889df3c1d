package spindrift.film.sound;

import java.util.function.Function;
import java.util.function.LongFunction;
import spindrift.core.cache.Caches;
import spindrift.core.math.Scalars;

/** A look-ahead peak limiter with optional soft clipping. Its release is bounded, so it needs no running state. */
public final class Limiter {
    /** The number of samples in one hop, the block in which sound is mixed. */
    public static final int HOP = 1024;

    /** The largest output sample. The 4 dB of headroom are for AAC, whose peaks overshoot. */
    static final double CEILING = 0.63;

    /** The level at which soft clipping starts. */
    private static final double KNEE = 0.3;

    /** Peaks up to this are only soft-clipped, so that one transient does not duck the sound behind it. */
    private static final double DRIVE = 0.95;

    /** The release time, in hops. */
    private static final int RELEASE = 12;

    private record InputHop(StereoBuffer samples, double allowedGain) {}

    private final Function<Long, InputHop> hops;

    private final boolean softClips;
    private long outputHop = Long.MIN_VALUE;
    private StereoBuffer output = new StereoBuffer(0);

    /** Creates a soft-clipping limiter, given a function from a hop's index to its samples. */
    public Limiter(LongFunction<StereoBuffer> input) {
        this(input, DRIVE, true);
    }

    /** Returns a limiter that only reduces gain, since soft clipping is audible as distortion in music. */
    static Limiter withoutSoftClip(LongFunction<StereoBuffer> input) {
        return new Limiter(input, CEILING, false);
    }

    private Limiter(LongFunction<StereoBuffer> input, double drive, boolean softClips) {
        this.softClips = softClips;
        hops = Caches.memoize(2 * RELEASE, hop -> {
            StereoBuffer samples = input.apply(hop);
            return new InputHop(samples, drive / Math.max(samples.peak(), drive));
        });
    }

    /** Returns a limited sample, where channel 0 is the left. It is fastest when samples are read in order. */
    public float sampleAt(int channel, long sample) {
        long hop = Math.floorDiv(sample, HOP);
        if (hop != outputHop) {
            output = limit(hop);
            outputHop = hop;
        }
        return (channel == 0 ? output.left : output.right)[Math.floorMod(sample, HOP)];
    }

    private StereoBuffer limit(long hop) {
        double from = gainBefore(hop);
        double to = gainBefore(hop + 1);
        StereoBuffer input = hops.apply(hop).samples();
        StereoBuffer limited = new StereoBuffer(HOP);
        for (int i = 0; i < HOP; i++) {
            double gain = Scalars.mix(from, to, (double) i / HOP);
            limited.left[i] = softClipped(gain * input.left[i]);
            limited.right[i] = softClipped(gain * input.right[i]);
        }
        return limited;
    }

    private float softClipped(double sample) {
        double over = (Math.abs(sample) - KNEE) / (CEILING - KNEE);
        if (over <= 0 || !softClips) {
            return (float) sample;
        }
        return (float) Math.copySign(KNEE + (CEILING - KNEE) * over / Math.sqrt(1 + over * over), sample);
    }

    /** Returns the gain at a hop's start. It respects both adjacent hops, so interpolated gains are safe too. */
    private double gainBefore(long hop) {
        double gain = 1;
        for (int ago = RELEASE; ago >= 0; ago--) {
            double recovered = Scalars.smoothstep(1, RELEASE + 1, ago);
            gain = Math.min(gain, Scalars.mix(hops.apply(hop - ago).allowedGain(), 1, recovered));
        }
        return gain;
    }
}
