package spindrift.engine.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.SpriteSorter.SpriteSlice;
import spindrift.engine.particle.texture.SpriteShape;

class SpriteSorterTest {
    private static final double PIXEL_ANGLE = 1e-3;

    private static ParticleSprite puff(double eastM, double rangeM) {
        return new ParticleSprite(SpriteShape.BILLOW, 1, new Vec3(eastM, 0, -rangeM), Vec3.ZERO)
                .radius(1)
                .density(5);
    }

    private static ParticleSprite flame(double eastM, double rangeM) {
        return puff(eastM, rangeM).glowing(Rgb.WHITE, 1, 1);
    }

    private static List<SpriteSlice> sort(List<LocalLight> lights, ParticleSprite... sprites) {
        return SpriteSorter.sort(List.of(sprites), lights, Vec3.ZERO, PIXEL_ANGLE);
    }

    /** Checks that a share goes from 1 to 0 in small steps, as something recedes through a range of 20 m. */
    private static void assertFadesOut(DoubleUnaryOperator shareAtRange) {
        double[] shares = IntStream.rangeClosed(-150, 150)
                .mapToDouble(millimetres -> shareAtRange.applyAsDouble(20 + (millimetres + 0.5) / 1000))
                .toArray();
        assertThat(shares[0]).isEqualTo(1);
        assertThat(shares[shares.length - 1]).isZero();
        assertThat(IntStream.range(1, shares.length).mapToObj(step -> shares[step - 1] - shares[step]))
                .allSatisfy(fall -> assertThat(fall).isBetween(0.0, 0.02));
    }

    /** Returns the share of a sprite that is drawn nearer than a range. */
    private static double shareNearerThan(double rangeM, int sprite, List<SpriteSlice> slices) {
        return slices.stream()
                .filter(slice -> slice.sprite() == sprite && slice.rangeM() < rangeM)
                .mapToDouble(slice -> slice.back() - slice.front())
                .sum();
    }

    @Test
    void aPuffFadesAsItPassesBehindAFlame() {
        assertFadesOut(rangeM -> shareNearerThan(20, 1, sort(List.of(), flame(0, 20), puff(0, rangeM))));
    }

    @Test
    void aPuffFadesAsItPassesBehindALampsGlare() {
        LocalLight lamp =
                LocalLight.point(new Vec3(0, 0, -20.1), Rgb.WHITE, 10, 0.1).withGlow(1);

        assertFadesOut(rangeM -> shareNearerThan(20, 0, sort(List.of(lamp), puff(0, rangeM))));
    }

    @Test
    void spritesThatLookAlikeOrDoNotOverlapAreDrawnOnce() {
        assertThat(sort(List.of(), puff(0, 20), puff(0, 20.01))).hasSize(2);
        assertThat(sort(List.of(), flame(-2, 20), puff(2, 20.01))).hasSize(2);
    }

    @Test
    void inACrowdEachSpriteIsDrawnWholeFromBackToFrontInAFewSlices() {
        ParticleSprite[] crowd = IntStream.range(0, 300)
                .mapToObj(index -> flame(0, 20 + 0.2 * Math.sin(index)))
                .toArray(ParticleSprite[]::new);

        List<SpriteSlice> slices = sort(List.of(), crowd);

        assertThat(slices).map(slice -> -slice.rangeM()).isSorted();
        assertThat(slices.stream()
                        .collect(Collectors.groupingBy(SpriteSlice::sprite))
                        .values())
                .hasSize(crowd.length)
                .allSatisfy(own -> {
                    assertThat(own).hasSizeLessThanOrEqualTo(17);
                    double front = 1;
                    for (SpriteSlice slice : own) {
                        assertThat(slice.back()).isCloseTo(front, within(1e-12));
                        front = slice.front();
                    }
                    assertThat(front).isZero();
                });
    }
}
