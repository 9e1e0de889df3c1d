package spindrift.ocean.surface;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/** The sine waves that {@link WaterSurface} sums for one sea state. */
public record WaveComponents(List<WaveComponent> all, double chop, double significantHeightM) {
    /** The latest sea states' waves, which cost far more to compute than to sum. */
    private static final Function<SeaState, WaveComponents> CACHE = Caches.memoize(24, WaveComponents::compute);

    /** Wave (i, j) of a cascade. */
    public record WaveComponent(Cascade cascade, int i, int j, double amplitude) {}

    /** Returns every wave that is drawn, in descending order of amplitude. */
    public static WaveComponents of(SeaState sea) {
        return CACHE.apply(sea);
    }

    private static WaveComponents compute(SeaState sea) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        List<WaveComponent> components = new ArrayList<>();
        for (Cascade cascade : Cascade.ALL) {
            double[] amplitudes = spectrum.amplitudes(cascade);
            for (int mode = 0; mode < amplitudes.length; mode++) {
                if (amplitudes[mode] > 0) {
                    components.add(
                            new WaveComponent(cascade, Cascade.columnOf(mode), Cascade.rowOf(mode), amplitudes[mode]));
                }
            }
        }
        components.sort(Comparator.comparingDouble(component -> -component.amplitude));
        return new WaveComponents(List.copyOf(components), spectrum.chop(), sea.significantHeightM());
    }

    public WaveComponents largest(int count) {
        return new WaveComponents(List.copyOf(all.subList(0, Math.min(count, all.size()))), chop, significantHeightM);
    }
}
