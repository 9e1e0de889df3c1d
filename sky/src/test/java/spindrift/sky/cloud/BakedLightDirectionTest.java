package spindrift.sky.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.sky.atmosphere.SunAndMoon;

class BakedLightDirectionTest {
    @Property(seed = "1", tries = 300)
    void anyDirectionIsABlendOfBakedDirections(@ForAll long bits) {
        Vec3 direction = Vec3.ofBearing(360 * Hash.unit(bits), 180 * Hash.unit(Hash.of(bits, 1)) - 90);

        List<BakedLightDirection.Weighted> shares = BakedLightDirection.around(direction);

        assertThat(shares).extracting(fraction -> fraction.direction().slot()).doesNotHaveDuplicates();
        assertThat(shares.stream()
                        .mapToDouble(BakedLightDirection.Weighted::weight)
                        .sum())
                .isCloseTo(1, within(1e-12));
        Vec3 blend = shares.stream()
                .map(fraction -> fraction.direction().direction().times(fraction.weight()))
                .reduce(Vec3.ZERO, Vec3::plus);
        assertThat(blend.normalized().minus(direction).length()).isLessThan(0.01);
    }

    @Test
    void theNaturalSunAndMoonNeedOnlyDirectionsOnTheSunsPath() {
        for (double skyS = -5000; skyS < 90_000; skyS += 777) {
            SunAndMoon sunAndMoon = SunAndMoon.at(skyS);
            assertThat(Stream.of(sunAndMoon.sun(), sunAndMoon.moon())
                            .flatMap(direction -> BakedLightDirection.around(direction).stream()))
                    .allMatch(fraction -> fraction.direction().poleward() == 0);
        }
    }
}
