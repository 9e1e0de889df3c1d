package spindrift.ocean.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spindrift.core.ground.SeabedSample;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;

/** The drawn sea surface at one instant, evaluated on the CPU by summing the same waves directly. */
public final class WaterSurface {
    private static final int INVERSION_STEPS = 8;

    private record Wave(int column, int row, double real, double imaginary, double eastward, double southward) {}

    /** The waves of one cascade, whose highest harmonic is {@code reach}. */
    private record Band(Cascade cascade, List<Wave> waves, int reach) {}

    private final List<Band> bands;
    private final double chop;
    private final Shoaling shoaling;

    public WaterSurface(long seed, SeaState sea, double actionS) {
        this(seed, WaveComponents.of(sea), actionS);
    }

    /** Creates a surface from a chosen set of waves. */
    public WaterSurface(long seed, WaveComponents components, double actionS) {
        chop = components.chop();
        shoaling = new Shoaling(components.significantHeightM(), actionS);
        bands = Cascade.ALL.stream()
                .map(cascade -> band(components, cascade, cascade.phaseSeed(seed), Cascade.loopClock(actionS)))
                .toList();
    }

    private static Band band(WaveComponents components, Cascade cascade, int phaseSeed, int clock) {
        List<Wave> waves = new ArrayList<>();
        int reach = 0;
        for (WaveComponents.WaveComponent component : components.all()) {
            if (component.cascade().number() == cascade.number()) {
                int i = component.i();
                int j = component.j();
                double phase = cascade.phase(phaseSeed, i, j, clock);
                double length = Math.sqrt(i * i + j * j);
                double real = component.amplitude() * StrictMath.cos(phase);
                waves.add(new Wave(i, j, real, component.amplitude() * StrictMath.sin(phase), i / length, j / length));
                reach = Math.max(reach, Math.max(Math.abs(i), Math.abs(j)));
            }
        }
        return new Band(cascade, waves, reach);
    }

    /** Returns the water's height above mean sea level at a world position in the open sea. */
    public double heightAt(Vec2 worldM) {
        return heightAt(worldM, anywhere -> SeabedSample.OPEN);
    }

    /** Returns the water's height over a seabed, which is given as a function of world position. */
    public double heightAt(Vec2 worldM, Function<Vec2, SeabedSample> seabed) {
        return heightAt(worldM, seabed, INVERSION_STEPS);
    }

    /** Returns the height, after inverting the chop's horizontal displacement in the given number of iterations. */
    public double heightAt(Vec2 worldM, Function<Vec2, SeabedSample> seabed, int inversionSteps) {
        Vec2 rest = worldM;
        for (int step = 0; step < inversionSteps; step++) {
            rest = worldM.minus(displacement(rest, seabed.apply(rest)).flat());
        }
        return displacement(rest, seabed.apply(rest)).y();
    }

    /** Returns the displacement of the water whose rest position is given, in the open sea. */
    public Vec3 displacement(Vec2 restM) {
        return displacement(restM, SeabedSample.OPEN);
    }

    /** Returns the displacement over a seabed. */
    public Vec3 displacement(Vec2 restM, SeabedSample bed) {
        Vec2 point = DomainWarp.apply(restM);
        double east = 0;
        double up = shoaling.swashM(bed, restM);
        double south = 0;
        for (Band band : bands) {
            double[] columns = phasors(point.x() / band.cascade.sideM(), band.reach);
            double[] rows = phasors(point.z() / band.cascade.sideM(), band.reach);
            double fraction = shoaling.attenuation(band.cascade, bed);
            for (Wave wave : band.waves) {
                int x = 2 * (band.reach + wave.column);
                int z = 2 * (band.reach + wave.row);
                double cosine = columns[x] * rows[z] - columns[x + 1] * rows[z + 1];
                double sine = columns[x] * rows[z + 1] + columns[x + 1] * rows[z];
                double lagging = fraction * (wave.real * sine + wave.imaginary * cosine);
                up += fraction * (wave.real * cosine - wave.imaginary * sine);
                east -= lagging * wave.eastward;
                south -= lagging * wave.southward;
            }
        }
        return new Vec3(chop * east, up, chop * south);
    }

    /** Returns the cosine and sine of each harmonic from {@code -reach} to {@code reach}, at a position in tiles. */
    private static double[] phasors(double tiles, int reach) {
        double[] pairs = new double[4 * reach + 2];
        double stepCosine = StrictMath.cos(Scalars.TAU * Scalars.fract(tiles));
        double stepSine = StrictMath.sin(Scalars.TAU * Scalars.fract(tiles));
        double cosine = 1;
        double sine = 0;
        for (int n = 0; n <= reach; n++) {
            pairs[2 * (reach - n)] = cosine;
            pairs[2 * (reach - n) + 1] = -sine;
            pairs[2 * (reach + n)] = cosine;
            pairs[2 * (reach + n) + 1] = sine;
            double next = cosine * stepCosine - sine * stepSine;
            sine = cosine * stepSine + sine * stepCosine;
            cosine = next;
        }
        return pairs;
    }
}
