package spindrift.ocean.spectrum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected values are JONSWAP's and Donelan and Banner's formulas, worked out apart from this code. */
class SpectrumTest {
    private static double drawnHeight(SeaState sea) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        double variance = 0;
        for (Cascade cascade : Cascade.ALL) {
            for (double amplitude : spectrum.amplitudes(cascade)) {
                variance += amplitude * amplitude / 2;
            }
        }
        return 4 * Math.sqrt(variance);
    }

    @ParameterizedTest
    @CsvSource({
        "5, 20, 0.01057, 2.893, 0.472, 0.0182",
        "10, 100, 0.01006, 6.232, 2.139, 0.0251",
        "20, 300, 0.01072, 11.325, 7.288, 0.0336"
    })
    void aWindSeaHasJonswapsPeriodHeightAndSlope(
            double wind, double fetchKm, double alpha, double periodS, double heightM, double slope) {
        SeaState sea = new SeaState(wind, 250, 1000 * fetchKm, 1, Swell.NONE);

        assertThat(sea.windSea().alpha()).isCloseTo(alpha, within(1e-5));
        assertThat(2 * Math.PI / sea.windSea().peakOmega()).isCloseTo(periodS, within(1e-3));
        assertThat(sea.significantHeightM()).isCloseTo(heightM, within(2e-3));
        assertThat(drawnHeight(sea)).isCloseTo(heightM, withinPercentage(1));
        assertThat(Cascade.ALL.stream()
                        .mapToDouble(WaveSpectrum.of(sea)::slopeVariance)
                        .sum())
                .isCloseTo(slope, withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource({"3, 10", "8, 133", "11, 200", "15, 45", "25, 270"})
    void aSwellIsDrawnAtItsHeightWhateverItsPeriod(double periodS, double fromDeg) {
        assertThat(drawnHeight(new SeaState(0, 0, 1e5, 1, new Swell(2, periodS, fromDeg))))
                .isCloseTo(2, withinPercentage(3));
    }

    @Test
    void gainScalesTheWindSeaAndVariancesAdd() {
        SeaState sea = new SeaState(10, 250, 1e5, 1.25, new Swell(1.2, 11, 200));

        assertThat(drawnHeight(sea)).isCloseTo(Math.hypot(1.25 * 2.139, 1.2), withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"0.7, 1.6416, 0.8209", "1, 2.2800, 1.1400", "2, 0.9603, 0.4825"})
    void spreadingIsDonelanAndBanners(double ratio, double narrowness, double ahead) {
        assertThat(DirectionalSpreading.narrowness(ratio)).isCloseTo(narrowness, within(1e-4));
        assertThat(DirectionalSpreading.density(narrowness, 0)).isCloseTo(ahead, within(1e-4));
    }
}
