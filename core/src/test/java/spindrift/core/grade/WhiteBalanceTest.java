package spindrift.core.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.math.Rgb;

class WhiteBalanceTest {
    /** CIE illuminant A is a black body. D65 lies 0.0032 on the green side of one. */
    private static final WhiteBalance A = new WhiteBalance(2856, 0);

    private static final WhiteBalance D65 = new WhiteBalance(6504, 9.6);

    private static final ColourMatrix XYZ_TO_BT709 = new ColourMatrix(
            new Rgb(3.2404542, -1.5371385, -0.4985314),
            new Rgb(-0.9692660, 1.8760108, 0.0415560),
            new Rgb(0.0556434, -0.2040259, 1.0572252));

    private static void assertClose(Rgb actual, Rgb expected, double error) {
        assertThat(new double[] {actual.r(), actual.g(), actual.b()})
                .containsExactly(new double[] {expected.r(), expected.g(), expected.b()}, within(error));
    }

    /** The first colour is A's own white. */
    @ParameterizedTest
    @CsvSource({"1.0985, 1, 0.35585", "0.3, 0.2, 0.02", "0.1, 0.15, 0.06", "0.06, 0.05, 0.1"})
    void coloursUnderTungstenMatchThoseThatBradfordsMatrixGivesUnderDaylight(double x, double y, double z) {
        ColourMatrix aToD65 = new ColourMatrix(
                new Rgb(0.8446965, -0.1179225, 0.3948108),
                new Rgb(-0.1366303, 1.1041226, 0.1291718),
                new Rgb(0.0798489, -0.1348999, 3.1924009));
        Rgb underA = new Rgb(x, y, z);

        assertClose(
                A.adaptation().apply(XYZ_TO_BT709.apply(underA)),
                D65.adaptation().apply(XYZ_TO_BT709.apply(aToD65.apply(underA))),
                0.008);
    }

    @Test
    void neutralChangesNothingMoreKelvinIsWarmerAndMoreTintIsMagenta() {
        Rgb colour = new Rgb(0.2, 0.5, 0.9);
        Rgb warm = new WhiteBalance(8000, 0).adaptation().apply(Rgb.WHITE);
        Rgb magenta = new WhiteBalance(6500, 20).adaptation().apply(Rgb.WHITE);

        assertClose(WhiteBalance.NEUTRAL.adaptation().apply(colour), colour, 1e-12);
        assertThat(warm.g()).isStrictlyBetween(warm.b() + 0.05, warm.r() - 0.05);
        assertThat(magenta.g()).isLessThan(Math.min(magenta.r(), magenta.b()) - 0.05);
    }

    @Test
    void aDissolveIsEvenInReciprocalTemperature() {
        assertThat(new WhiteBalance(3000, 0).mix(new WhiteBalance(6000, 0), 0.5).kelvin())
                .isCloseTo(4000, within(1e-9));
    }
}
