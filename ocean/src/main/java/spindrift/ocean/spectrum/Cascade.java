package spindrift.ocean.spectrum;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.noise.Hash;

/**
 * One repeating FFT tile of waves, with wavenumbers from {@code lowK} up to but not including {@code highK}. Every wave
 * spans at least four texels; with two, foam shows grid lines.
 *
 * @param number seeds its random phases, so that they differ from other cascades'
 */
public record Cascade(int number, double sideM, double lowK, double highK) {
    /** The cascades that displace the surface. They have no practical common period, so their sum does not repeat. */
    public static final List<Cascade> ALL =
            List.of(new Cascade(0, 401, 1e-4, 1.0), new Cascade(1, 97, 1.0, 3.278), new Cascade(2, 23, 3.278, 17.48));
    /** Waves too short to move the surface. They are baked once, and only shaded. */
    public static final Cascade RIPPLES = new Cascade(3, 3.1, 17.48, 129);

    public static final int TEXELS = 256;
    /** The number of waves along each axis. Wave (i, j) has i and j from {@code -MODES / 2}. */
    public static final int MODES = 128;
    /** The period of all waves. Each makes a whole number of turns in it, so phases are exact at any time. */
    public static final double LOOP_S = 4096;

    private static final double TURN = 0x1p32;

    /** Returns i of the wave at an index into rows of {@link #MODES}. */
    public static int columnOf(int mode) {
        return mode % MODES - MODES / 2;
    }

    /** Returns j of the wave at such an index. */
    public static int rowOf(int mode) {
        return mode / MODES - MODES / 2;
    }

    /** Returns the wavenumber step between neighbouring waves. */
    public double stepK() {
        return Scalars.TAU / sideM;
    }

    public double wavenumber(int i, int j) {
        return Math.sqrt(i * i + j * j) * stepK();
    }

    /** Returns a wave's turns in {@link #LOOP_S} under deep-water dispersion, or 0 if it is in another cascade. */
    public int turnsPerLoop(int i, int j) {
        double k = wavenumber(i, j);
        return k < lowK || k >= highK ? 0 : (int) Math.round(Math.sqrt(Jonswap.GRAVITY * k) * LOOP_S / Scalars.TAU);
    }

    public int phaseSeed(long seed) {
        return (int) Hash.of(Hash.of(seed, "waves"), number);
    }

    /** Returns the action time as a fraction of the loop, in units of 2^-32. */
    public static int loopClock(double actionS) {
        return (int) Math.round(Scalars.fract(actionS / LOOP_S) * TURN);
    }

    /** Returns a wave's phase in radians, as {@code waveAt} in modes.glsl does. It is independent of weather. */
    public double phase(int phaseSeed, int i, int j, int loopClock) {
        int start = Hash.hash32(Hash.hash32(phaseSeed + i) + j);
        return (start - turnsPerLoop(i, j) * loopClock) * Scalars.TAU / TURN;
    }
}
