package spindrift.ocean.surface;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.cache.Caches;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/** The sine waves that {@link WaterSurface} sums for one sea state. */
public record WaveComponents(List<WaveComponent> all, double chop, double significantHeightM) {
    /** The latest sea states' waves, which cost far more to compute than to sum. */
    private static final Function<SeaState, WaveComponents> CACHE = Caches.memoize(24, WaveComponents::compute);

    /** The harmonics of the longest cascade that hold most of the largest waves in most seas. */
    private static final int LONG_HARMONICS = 22;

    private static final Comparator<WaveComponent> LARGEST_FIRST = Comparator.<WaveComponent>comparingDouble(
                    wave -> -wave.amplitude)
            .thenComparingInt(wave -> wave.cascade.number())
            .thenComparingInt(WaveComponent::j)
            .thenComparingInt(WaveComponent::i);

    /** Wave (i, j) of a cascade. */
    public record WaveComponent(Cascade cascade, int i, int j, double amplitude) {}

    /** Returns every wave that is drawn, in descending order of amplitude. */
    public static WaveComponents of(SeaState sea) {
        return CACHE.apply(sea);
    }

    private static WaveComponents compute(SeaState sea) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        return sorted(
                sea,
                Cascade.ALL.stream().flatMap(cascade -> wavesOf(cascade, spectrum.amplitudes(cascade))),
                Integer.MAX_VALUE);
    }

    /** Returns the first waves of {@link #of}, without computing those that are surely too low. */
    public static WaveComponents largestOf(SeaState sea, int count) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        Cascade longest = Cascade.ALL.get(0);
        double[] longWaves = spectrum.amplitudes(longest, 0, LONG_HARMONICS);
        double[] ascending = Arrays.stream(longWaves)
                .filter(amplitude -> amplitude > 0)
                .sorted()
                .toArray();
        double leastM = ascending.length < count ? 0 : ascending[ascending.length - count];
        Stream<WaveComponent> others = Cascade.ALL.stream()
                .flatMap(cascade -> wavesOf(
                        cascade,
                        spectrum.amplitudes(
                                cascade,
                                cascade.equals(longest) ? LONG_HARMONICS : 0,
                                spectrum.harmonicBelow(cascade, leastM))));
        return sorted(
                sea,
                Stream.concat(wavesOf(longest, longWaves), others).filter(wave -> wave.amplitude >= leastM),
                count);
    }

    public WaveComponents largest(int count) {
        return new WaveComponents(List.copyOf(all.subList(0, Math.min(count, all.size()))), chop, significantHeightM);
    }

    private static Stream<WaveComponent> wavesOf(Cascade cascade, double[] amplitudes) {
        return IntStream.range(0, amplitudes.length)
                .filter(mode -> amplitudes[mode] > 0)
                .mapToObj(mode ->
                        new WaveComponent(cascade, Cascade.columnOf(mode), Cascade.rowOf(mode), amplitudes[mode]));
    }

    private static WaveComponents sorted(SeaState sea, Stream<WaveComponent> waves, int count) {
        return new WaveComponents(
                waves.sorted(LARGEST_FIRST).limit(count).toList(),
                WaveSpectrum.of(sea).chop(),
                sea.significantHeightM());
    }
}
