package spindrift.engine.curve;

import static java.lang.Math.cos;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EasingTest {
    private static final double C1 = 1.70158;
    private static final double C2 = C1 * 1.525;
    private static final double C3 = C1 + 1;
    private static final double C4 = 2 * Math.PI / 3;
    private static final double C5 = 2 * Math.PI / 4.5;

    /** Penner's formulas, in the form that easings.net gives. */
    private static double published(Easing easing, double x) {
        boolean early = x < 0.5;
        return switch (easing) {
            case SMOOTH -> 3 * x * x - 2 * x * x * x;
            case LINEAR -> x;
            case HOLD -> 0;
            case IN, QUAD_IN -> x * x;
            case OUT, QUAD_OUT -> 1 - (1 - x) * (1 - x);
            case IN_OUT, QUAD_IN_OUT -> early ? 2 * x * x : 1 - pow(-2 * x + 2, 2) / 2;
            case SINE_IN -> 1 - cos(x * Math.PI / 2);
            case SINE_OUT -> sin(x * Math.PI / 2);
            case SINE_IN_OUT -> -(cos(Math.PI * x) - 1) / 2;
            case CUBIC_IN -> pow(x, 3);
            case CUBIC_OUT -> 1 - pow(1 - x, 3);
            case CUBIC_IN_OUT -> early ? 4 * pow(x, 3) : 1 - pow(-2 * x + 2, 3) / 2;
            case QUART_IN -> pow(x, 4);
            case QUART_OUT -> 1 - pow(1 - x, 4);
            case QUART_IN_OUT -> early ? 8 * pow(x, 4) : 1 - pow(-2 * x + 2, 4) / 2;
            case QUINT_IN -> pow(x, 5);
            case QUINT_OUT -> 1 - pow(1 - x, 5);
            case QUINT_IN_OUT -> early ? 16 * pow(x, 5) : 1 - pow(-2 * x + 2, 5) / 2;
            case EXPO_IN -> pow(2, 10 * x - 10);
            case EXPO_OUT -> 1 - pow(2, -10 * x);
            case EXPO_IN_OUT -> early ? pow(2, 20 * x - 10) / 2 : (2 - pow(2, -20 * x + 10)) / 2;
            case CIRC_IN -> 1 - sqrt(1 - x * x);
            case CIRC_OUT -> sqrt(1 - pow(x - 1, 2));
            case CIRC_IN_OUT -> early ? (1 - sqrt(1 - 4 * x * x)) / 2 : (sqrt(1 - pow(-2 * x + 2, 2)) + 1) / 2;
            case BACK_IN -> C3 * pow(x, 3) - C1 * x * x;
            case BACK_OUT -> 1 + C3 * pow(x - 1, 3) + C1 * pow(x - 1, 2);
            case BACK_IN_OUT -> early
                    ? pow(2 * x, 2) * ((C2 + 1) * 2 * x - C2) / 2
                    : (pow(2 * x - 2, 2) * ((C2 + 1) * (x * 2 - 2) + C2) + 2) / 2;
            case ELASTIC_IN -> -pow(2, 10 * x - 10) * sin((x * 10 - 10.75) * C4);
            case ELASTIC_OUT -> pow(2, -10 * x) * sin((x * 10 - 0.75) * C4) + 1;
            case ELASTIC_IN_OUT -> early
                    ? -(pow(2, 20 * x - 10) * sin((20 * x - 11.125) * C5)) / 2
                    : pow(2, -20 * x + 10) * sin((20 * x - 11.125) * C5) / 2 + 1;
            case BOUNCE_IN -> 1 - bounce(1 - x);
            case BOUNCE_OUT -> bounce(x);
            case BOUNCE_IN_OUT -> early ? (1 - bounce(1 - 2 * x)) / 2 : (1 + bounce(2 * x - 1)) / 2;
        };
    }

    private static double bounce(double x) {
        if (x < 1 / 2.75) {
            return 7.5625 * x * x;
        }
        if (x < 2 / 2.75) {
            return 7.5625 * pow(x - 1.5 / 2.75, 2) + 0.75;
        }
        return x < 2.5 / 2.75 ? 7.5625 * pow(x - 2.25 / 2.75, 2) + 0.9375 : 7.5625 * pow(x - 2.625 / 2.75, 2) + 0.984375;
    }

    /** From 10 at 1 s down to 6 at 3 s. */
    private static Curve falling(Easing easing) {
        return new Curve(List.of(new Key(1, 10), new Key(3, 6, easing)));
    }

    @ParameterizedTest
    @EnumSource
    void followsItsPublishedFormula(Easing easing) {
        // These two families have the formula's first jump taken out.
        double slack = easing.name().matches("(EXPO|ELASTIC).*") ? 1.0 / 1024 : 1e-12;
        Curve curve = falling(easing);

        for (int step = 1; step < 200; step++) {
            assertThat((10 - curve.at(1 + step / 100.0)) / 4).isCloseTo(published(easing, step / 200.0), within(slack));
        }
        assertThat(curve.at(1 + 1e-14)).isCloseTo(10, within(1e-5));
        assertThat(curve.at(3 - 1e-14)).isCloseTo(easing == Easing.HOLD ? 10 : 6, within(1e-5));
        assertThat(curve.at(3)).isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource
    void integratesAsAFineSumDoesAndKnowsHowFarItGoes(Easing easing) {
        Curve curve = falling(easing);
        DoubleSummaryStatistics seen = DoubleStream.of(curve.at(3)).summaryStatistics();
        double sum = 0;

        for (int step = 1; step <= 40_000; step++) {
            double value = curve.at((step - 0.5) / 10_000);
            seen.accept(value);
            sum += value / 10_000;
            if (step % 1250 == 0) {
                assertThat(curve.integral(0, step / 10_000.0)).isCloseTo(sum, within(1e-6));
            }
        }
        assertThat(curve.extremes().min().orElseThrow()).isBetween(seen.getMin() - 0.005, seen.getMin() + 1e-12);
        assertThat(curve.extremes().max().orElseThrow()).isBetween(seen.getMax() - 1e-12, seen.getMax() + 0.005);
    }

    @Test
    void aSmoothPieceTakesUpTheSlopeOfAnEasedNeighbour() {
        Curve curve = new Curve(List.of(new Key(0, 0), new Key(1, 4), new Key(2, 6, Easing.LINEAR), new Key(3, 9)));

        assertThat((4 - curve.at(1 - 1e-6)) / 1e-6).isCloseTo(2, within(1e-3));
        assertThat((curve.at(2 + 1e-6) - 6) / 1e-6).isCloseTo(2, within(1e-3));
    }

    @Test
    void aSmoothPieceAfterASteepOneStillIntegratesToWhatItShows() {
        Curve curve = new Curve(List.of(new Key(0, 0), new Key(1, 100, Easing.CIRC_IN), new Key(2, 101)));

        // With the steepest start that does not overshoot, the piece is 1 - (1 - x)^3.
        assertThat(curve.at(1.5)).isCloseTo(100.875, within(1e-9));
        assertThat(curve.integral(1, 2)).isCloseTo(100.75, within(1e-9));
    }
}
