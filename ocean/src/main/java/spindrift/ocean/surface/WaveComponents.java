package spindrift.ocean.surface;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/** The sine waves that {@link WaterSurface} sums for one sea state. Reuse it: it costs far more than a sum. */
public record WaveComponents(List<WaveComponent> all, double chop, double significantHeightM) {
    private static final int HALF = Cascade.MODES / 2;

    /** Wave (i, j) of a cascade. */
    public record WaveComponent(Cascade cascade, int i, int j, double amplitude) {}

    /** Returns every wave that is drawn, in descending order of amplitude. */
    public static WaveComponents of(SeaState sea) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        List<WaveComponent> components = new ArrayList<>();
        for (Cascade cascade : Cascade.ALL) {
            for (int j = -HALF; j < HALF; j++) {
                for (int i = -HALF; i < HALF; i++) {
                    double amplitude = spectrum.amplitude(cascade, i, j);
                    if (amplitude > 0) {
                        components.add(new WaveComponent(cascade, i, j, amplitude));
                    }
                }
            }
        }
        components.sort(Comparator.comparingDouble(component -> -component.amplitude));
        return new WaveComponents(components, spectrum.chop(), sea.significantHeightM());
    }

    public WaveComponents largest(int count) {
        return new WaveComponents(List.copyOf(all.subList(0, Math.min(count, all.size()))), chop, significantHeightM);
    }
}
