package spindrift.ocean.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/** The CPU's mirror of the drawn sea at one instant. It sums the same waves directly, and needs no OpenGL. */
public final class WaterSurface {
    private static final int HALF = Cascade.MODES / 2;
    private static final int UNDO_STEPS = 8;

    private record Wave(int column, int row, double real, double imaginary, double eastward, double southward) {}

    private record Band(Cascade cascade, List<Wave> waves) {}

    private final List<Band> bands;
    private final double chop;
    private final Shoaling shoaling;

    public WaterSurface(long seed, SeaState sea, double actionS) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        chop = spectrum.chop();
        shoaling = new Shoaling(sea.significantHeightM(), actionS);
        bands = Cascade.ALL.stream()
                .map(cascade -> band(spectrum, cascade, cascade.phaseSeed(seed), Cascade.loopClock(actionS)))
                .toList();
    }

    private static Band band(WaveSpectrum spectrum, Cascade cascade, int phaseSeed, int clock) {
        List<Wave> waves = new ArrayList<>();
        for (int j = -HALF; j < HALF; j++) {
            for (int i = -HALF; i < HALF; i++) {
                double amplitude = spectrum.amplitude(cascade, i, j);
                if (amplitude > 0) {
                    double phase = cascade.phase(phaseSeed, i, j, clock);
                    double length = Math.sqrt(i * i + j * j);
                    double real = amplitude * StrictMath.cos(phase);
                    waves.add(new Wave(
                            i + HALF, j + HALF, real, amplitude * StrictMath.sin(phase), i / length, j / length));
                }
            }
        }
        return new Band(cascade, waves);
    }

    /** The water's height above mean sea level at a world position in the open sea. */
    public double heightAt(Vec2 worldM) {
        return heightAt(worldM, anywhere -> Shoal.OPEN);
    }

    /** The same over a seabed, which gives the shoal at each world position. */
    public double heightAt(Vec2 worldM, Function<Vec2, Shoal> seabed) {
        // Chop moves water sideways, so first find the water that has been moved to here.
        Vec2 rest = worldM;
        for (int step = 0; step < UNDO_STEPS; step++) {
            rest = worldM.minus(displacement(rest, seabed.apply(rest)).flat());
        }
        return displacement(rest, seabed.apply(rest)).y();
    }

    /** How far the water that rests at a world position in the open sea has moved. */
    public Vec3 displacement(Vec2 restM) {
        return displacement(restM, Shoal.OPEN);
    }

    /** The same over a shoal. */
    public Vec3 displacement(Vec2 restM, Shoal shoal) {
        Vec2 point = Warp.apply(restM);
        double east = 0;
        double up = shoaling.swashM(shoal, restM);
        double south = 0;
        for (Band band : bands) {
            double[] columns = phasors(point.x() / band.cascade.sideM());
            double[] rows = phasors(point.z() / band.cascade.sideM());
            double share = shoaling.share(band.cascade, shoal);
            for (Wave wave : band.waves) {
                int x = 2 * wave.column;
                int z = 2 * wave.row;
                double cosine = columns[x] * rows[z] - columns[x + 1] * rows[z + 1];
                double sine = columns[x] * rows[z + 1] + columns[x + 1] * rows[z];
                double lagging = share * (wave.real * sine + wave.imaginary * cosine);
                up += share * (wave.real * cosine - wave.imaginary * sine);
                east -= lagging * wave.eastward;
                south -= lagging * wave.southward;
            }
        }
        return new Vec3(chop * east, up, chop * south);
    }

    /** The cosine and sine of each harmonic, at a position in tiles. */
    private static double[] phasors(double tiles) {
        double[] pairs = new double[2 * Cascade.MODES];
        for (int n = 0; n < Cascade.MODES; n++) {
            double angle = Scalars.TAU * Scalars.fract((n - HALF) * Scalars.fract(tiles));
            pairs[2 * n] = StrictMath.cos(angle);
            pairs[2 * n + 1] = StrictMath.sin(angle);
        }
        return pairs;
    }
}
