package spindrift.core.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.curve.Curve;
import spindrift.core.math.Scalars;

class ShakeTest {
    private static final int RATE = 60;
    private static final int COUNT = 40 * RATE;

    private static double[] yawsDeg() {
        DoubleFunction<Shake.ShakeOffset> jolts = new Shake(1, Curve.constant(1), Curve.constant(1)).offsets();
        return IntStream.range(0, COUNT)
                .mapToDouble(step -> jolts.apply((double) step / RATE - 5).yawDeg())
                .toArray();
    }

    /** Measures power by a Fourier transform under a Hann window, at every second bin. */
    private static double power(double[] values, double lowHz, double highHz) {
        double power = 0;
        for (double hz = lowHz; hz < highHz; hz += 0.05) {
            double real = 0;
            double imaginary = 0;
            for (int step = 0; step < COUNT; step++) {
                double windowed = values[step] * (1 - Math.cos(Scalars.TAU * step / COUNT));
                real += windowed * Math.cos(Scalars.TAU * hz * step / RATE);
                imaginary += windowed * Math.sin(Scalars.TAU * hz * step / RATE);
            }
            power += real * real + imaginary * imaginary;
        }
        return power;
    }

    @Test
    void theSpectrumIsMostlyDriftWithATremorAndNoAliasingAt24Fps() {
        double[] yaws = yawsDeg();
        double wander = power(yaws, 0.1, 1);

        assertThat(Math.sqrt(DoubleStream.of(yaws).map(yaw -> yaw * yaw).sum() / COUNT))
                .isBetween(0.28, 0.42);
        assertThat(power(yaws, 1, 6) / wander).isBetween(0.01, 0.2);
        assertThat(power(yaws, 6, 11) / wander).isBetween(1e-5, 0.01);
        assertThat(power(yaws, 12, 30) / wander).isLessThan(1e-10);
    }

    @Test
    void paceSpeedsUpTheSameShakeAndTheSeedChangesIt() {
        DoubleFunction<Shake.ShakeOffset> usual = new Shake(1, Curve.constant(1), Curve.constant(1)).offsets();

        assertThat(new Shake(1, Curve.constant(1), Curve.constant(2)).offsets().apply(1.5))
                .isEqualTo(usual.apply(3));
        assertThat(new Shake(2, Curve.constant(1), Curve.constant(1)).offsets().apply(3))
                .isNotEqualTo(usual.apply(3));
    }
}
