package spindrift.core.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class CurveTest {
    @Provide
    Arbitrary<Curve> curves() {
        Arbitrary<Integer> values = Arbitraries.oneOf(
                Arbitraries.integers().between(-2, 2), Arbitraries.integers().between(-900, 900));
        return Combinators.combine(Arbitraries.integers().between(-200, 200), values)
                .as((tenths, value) -> new Keyframe(tenths / 10.0, value))
                .list()
                .uniqueElements(Keyframe::timeS)
                .ofMinSize(1)
                .ofMaxSize(8)
                .map(keys -> new Curve(keys.stream()
                        .sorted(Comparator.comparingDouble(Keyframe::timeS))
                        .toList()));
    }

    @Property(seed = "1")
    void passesThroughItsKeysAndHoldsBeyondThem(@ForAll("curves") Curve curve) {
        List<Keyframe> keys = curve.keys();
        assertThat(keys).allMatch(key -> curve.at(key.timeS()) == key.value());
        assertThat(curve.at(-99)).isEqualTo(keys.get(0).value());
        assertThat(curve.at(99)).isEqualTo(keys.get(keys.size() - 1).value());
    }

    @Property(seed = "2", tries = 300)
    void isMonotoneBetweenTwoKeys(@ForAll("curves") Curve curve) {
        for (int index = 1; index < curve.keys().size(); index++) {
            Keyframe from = curve.keys().get(index - 1);
            Keyframe to = curve.keys().get(index);
            double direction = Math.signum(to.value() - from.value());
            double previous = from.value();
            for (int step = 1; step < 20; step++) {
                double value = curve.at(from.timeS() + (to.timeS() - from.timeS()) * step / 20);
                assertThat(Math.signum(value - previous)).isEqualTo(direction);
                previous = value;
            }
        }
    }

    @Property(seed = "3")
    void hasNoJumpInSlope(@ForAll("curves") Curve curve) {
        double stepS = 1e-8;
        for (Keyframe key : curve.keys()) {
            double before = (key.value() - curve.at(key.timeS() - stepS)) / stepS;
            double after = (curve.at(key.timeS() + stepS) - key.value()) / stepS;
            assertThat(after).isCloseTo(before, within(0.05));
        }
    }

    @Property(seed = "4", tries = 200)
    void integratesAsSimpsonsRuleDoes(
            @ForAll("curves") Curve curve, @ForAll @IntRange(min = -250, max = 250) int tenths) {
        // The rule is exact for a cubic, and no key lies inside a tenth of a second.
        double sum = 0;
        for (int tenth = -250; tenth < tenths; tenth++) {
            sum += (curve.at(tenth / 10.0) + 4 * curve.at((tenth + 0.5) / 10) + curve.at((tenth + 1) / 10.0)) / 60;
        }
        double[] knots = curve.keys().stream().mapToDouble(Keyframe::timeS).toArray();
        RunningIntegral running = new RunningIntegral(knots, curve::at);

        assertThat(curve.integral(-25, tenths / 10.0)).isCloseTo(sum, within(1e-6));
        assertThat(curve.integral(tenths / 10.0, -25)).isCloseTo(-sum, within(1e-6));
        assertThat(running.at(tenths / 10.0) - running.at(-25)).isCloseTo(sum, within(1e-6));
    }

    @Property(seed = "5")
    void unwrappingKeepsEachBearingAndTurnsAtMost180Degrees(@ForAll("curves") Curve curve) {
        List<Keyframe> turned = curve.unwrappedDegrees().keys();
        for (int index = 0; index < turned.size(); index++) {
            double value = turned.get(index).value();
            assertThat(Math.abs((value - curve.keys().get(index).value()) % 360))
                    .isZero();
            assertThat(value).isCloseTo(turned.get(Math.max(index - 1, 0)).value(), within(180.0));
        }
    }

    @Example
    void refusesKeysThatAreOutOfOrderOrNotFinite() {
        assertThatThrownBy(() -> new Curve(List.of(new Keyframe(1, 0), new Keyframe(1, 2))))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Curve.constant(Double.NaN)).isInstanceOf(IllegalArgumentException.class);
    }
}
