package spindrift.world.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.engine.math.Vec3;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.sky.weather.Weather;

/** Bursts of noise, overlapped as the soundtrack does it. */
class SpectrumTest {
    private static final int HOPS = 400;
    private static final Listener STILL = new Listener(
            Vec3.UP, new Vec3(1, 0, 0), 0, 1, Weather.dry(0, 0, 0), new SeaState(0, 0, 1000, 1, Swell.NONE));

    private static Stereo steady(double level, Pan pan, double focus) {
        Stereo sum = new Stereo((HOPS + 1) * Grain.HOP);
        for (int hop = 0; hop < HOPS; hop++) {
            Spectrum spectrum = new Spectrum(STILL);
            spectrum.add(new Colour(300, 2000, 8000), level, pan, focus);
            Stereo burst = new Stereo(Spectrum.SIZE);
            spectrum.sound(hop, burst);
            for (int i = 0; i < Spectrum.SIZE; i++) {
                sum.left[hop * Grain.HOP + i] += burst.left[i];
                sum.right[hop * Grain.HOP + i] += burst.right[i];
            }
        }
        return sum;
    }

    private static double meanProduct(float[] first, float[] second, int fromInHop, int toInHop) {
        return IntStream.range(Grain.HOP, HOPS * Grain.HOP)
                .filter(i -> i % Grain.HOP >= fromInHop && i % Grain.HOP < toInHop)
                .mapToDouble(i -> first[i] * second[i])
                .average()
                .orElseThrow();
    }

    @Test
    void noiseHasTheLevelPanAndFocusAskedFor() {
        Stereo noise = steady(0.1, Pan.to(0.6), 0.5);
        double left = meanProduct(noise.left, noise.left, 0, Grain.HOP);
        double right = meanProduct(noise.right, noise.right, 0, Grain.HOP);

        assertThat(Math.sqrt((left + right) / 2)).isCloseTo(0.1, within(0.003));
        assertThat(right / left).isCloseTo(1.6 / 0.4, within(0.1));
        assertThat(meanProduct(noise.left, noise.right, 0, Grain.HOP) / Math.sqrt(left * right))
                .isCloseTo(0.5, within(0.02));
    }

    @Test
    void steadyNoiseDoesNotFlutterWithTheHops() {
        float[] noise = steady(0.1, Pan.to(0), 0).left;
        double mean = meanProduct(noise, noise, 0, Grain.HOP);
        for (int from = 0; from < Grain.HOP; from += 128) {
            assertThat(meanProduct(noise, noise, from, from + 128) / mean).isCloseTo(1, within(0.05));
        }
    }
}
