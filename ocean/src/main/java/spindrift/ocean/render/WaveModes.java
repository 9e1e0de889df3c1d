package spindrift.ocean.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Variants;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.WaveSpectrum;
import spindrift.ocean.spectrum.WaveTrain;

/** A cascade's Fourier modes on the device: the inputs of modes.glsl. */
final class WaveModes {
    private static final Variants BAKE = new Variants("ocean/amplitudes.comp");

    static final int GROUPS = Cascade.MODES / 16;

    final Cascade cascade;
    private final GpuBuffer frequencies;
    private final GpuBuffer amplitudes;
    private @Nullable WaveSpectrum baked;

    WaveModes(GlScope scope, Cascade cascade) {
        this.cascade = cascade;
        int half = Cascade.MODES / 2;
        int[] turns = new int[Cascade.MODES * Cascade.MODES];
        Arrays.setAll(turns, mode -> cascade.turnsPerLoop(mode % Cascade.MODES - half, mode / Cascade.MODES - half));
        frequencies = GpuBuffer.of(scope, turns);
        amplitudes = GpuBuffer.ofBytes(scope, (long) turns.length * Float.BYTES);
    }

    /** Binds the modes at an instant to a program, baking their amplitudes again if the spectrum has changed. */
    Program bindAt(Program program, WaveSpectrum spectrum, long seed, double actionS) {
        if (!spectrum.equals(baked)) {
            setWaveTrain("wind", spectrum.wind());
            setWaveTrain("swell", spectrum.swell());
            bind(BAKE.get()).dispatch(GROUPS, GROUPS);
            baked = spectrum;
        }
        return bind(program)
                .setInt("phaseSeed", cascade.phaseSeed(seed))
                .setInt("loopClock", Cascade.loopClock(actionS));
    }

    private Program bind(Program program) {
        return program.storage(2, frequencies).storage(3, amplitudes).set("stepK", cascade.stepK());
    }

    private void setWaveTrain(String name, WaveTrain train) {
        BAKE.get()
                .set(name + ".alpha", train.spectrum().alpha())
                .set(name + ".peakOmega", train.spectrum().peakOmega())
                .set(name + ".gamma", train.spectrum().gamma())
                .set(name + ".heading", train.heading())
                .set(name + ".leastNarrowness", train.minNarrowness());
    }
}
