package spindrift.core.curve;

import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.math.Scalars;

class EasingTest {
    /** Penner's equations. Here they start from his "out" forms, and the code under test from his "in" forms. */
    private static double published(Easing easing, double x) {
        String name = easing.spelling().replaceFirst("^(in|out)", "quad-$1");
        String family = name.replaceFirst("-.*", "");
        if (name.endsWith("-in-out")) {
            return x < 0.5 ? (1 - out(family, 1 - 2 * x, true)) / 2 : (1 + out(family, 2 * x - 1, true)) / 2;
        }
        return name.endsWith("-in") ? 1 - out(family, 1 - x, false) : out(family, x, false);
    }

    private static double out(String family, double x, boolean halved) {
        double pull = halved ? 2.5949095 : 1.70158;
        double period = halved ? 0.45 : 0.3;
        return switch (family) {
            case "smooth" -> 3 * x * x - 2 * x * x * x;
            case "linear" -> x;
            case "hold" -> 0;
            case "sine" -> sin(x * Math.PI / 2);
            case "expo" -> 1 - pow(2, -10 * x);
            case "circ" -> sqrt(x * (2 - x));
            case "back" -> 1 + pow(x - 1, 2) * ((pull + 1) * (x - 1) + pull);
            case "elastic" -> 1 + pow(2, -10 * x) * sin((x - period / 4) * Scalars.TAU / period);
            case "bounce" ->
                // Four parabolas, by where each turns and how far short of 1 it is there.
                Stream.of(
                                new Keyframe(0, 1),
                                new Keyframe(1.5, 0.25),
                                new Keyframe(2.25, 0.0625),
                                new Keyframe(2.625, 0.015625))
                        .mapToDouble(turn -> pow(2.75 * x - turn.timeS(), 2) + 1 - turn.value())
                        .min()
                        .orElseThrow();
            default ->
                1 - pow(1 - x, 2 + List.of("quad", "cubic", "quart", "quint").indexOf(family));
        };
    }

    /** Returns a curve from 10 at 1 s down to 6 at 3 s. */
    private static Curve falling(Easing easing) {
        return new Curve(List.of(new Keyframe(1, 10), new Keyframe(3, 6, easing)));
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
    void itsIntegralAndRangeMatchDenseSampling(Easing easing) {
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
    void aSmoothSegmentAdoptsTheSlopeOfAnEasedNeighbour() {
        Curve curve = new Curve(
                List.of(new Keyframe(0, 0), new Keyframe(1, 4), new Keyframe(2, 6, Easing.LINEAR), new Keyframe(3, 9)));

        assertThat((4 - curve.at(1 - 1e-6)) / 1e-6).isCloseTo(2, within(1e-3));
        assertThat((curve.at(2 + 1e-6) - 6) / 1e-6).isCloseTo(2, within(1e-3));
    }

    @Test
    void aSmoothSegmentAfterASteepOneIntegratesToItsValues() {
        Curve curve =
                new Curve(List.of(new Keyframe(0, 0), new Keyframe(1, 100, Easing.CIRC_IN), new Keyframe(2, 101)));

        // With the steepest start that does not overshoot, the piece is 1 - (1 - x)^3.
        assertThat(curve.at(1.5)).isCloseTo(100.875, within(1e-9));
        assertThat(curve.integral(1, 2)).isCloseTo(100.75, within(1e-9));
    }
}
