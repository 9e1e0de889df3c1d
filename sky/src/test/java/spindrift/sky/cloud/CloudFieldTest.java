package spindrift.sky.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

class CloudFieldTest {
    private static List<Cloud> clouds(long seed, double cover, Vec2 windRunM, Vec2 aroundM) {
        return new CloudField(seed, 0, cover, windRunM, List.of()).around(aroundM);
    }

    private static Map<Vec3, Cloud> byIdentity(List<Cloud> clouds) {
        return clouds.stream().collect(Collectors.toMap(Cloud::variation, cloud -> cloud));
    }

    @Test
    void aClearSkyHasNone() {
        assertThat(clouds(1, 0, Vec2.ZERO, Vec2.ZERO)).isEmpty();
    }

    @Test
    void cloudsDoNotDependOnWhereTheyAreSeenFrom() {
        List<Cloud> near = clouds(1, 0.5, Vec2.ZERO, Vec2.ZERO).stream()
                .filter(cloud -> cloud.baseM().flat().length() < 5000)
                .toList();

        assertThat(near).hasSizeGreaterThan(20);
        assertThat(clouds(1, 0.5, Vec2.ZERO, new Vec2(3000, -2500))).containsAll(near);
        assertThat(clouds(2, 0.5, Vec2.ZERO, Vec2.ZERO)).doesNotContainAnyElementsOf(near);
    }

    @Test
    void cloudsRideTheWind() {
        Vec2 runM = new Vec2(700, -300);
        Map<Vec3, Cloud> later = byIdentity(clouds(1, 0.4, runM, runM));

        assertThat(clouds(1, 0.4, Vec2.ZERO, Vec2.ZERO))
                .isNotEmpty()
                .allSatisfy(cloud -> assertThat(later.get(cloud.variation()).baseM())
                        .isEqualTo(cloud.baseM().plus(runM.atHeight(0))));
    }

    @Test
    void noCloudPopsAsCoverRises() {
        for (double cover = 0; cover < 1; cover += 0.07) {
            Map<Vec3, Cloud> before = byIdentity(clouds(3, cover, Vec2.ZERO, Vec2.ZERO));
            for (Cloud cloud : clouds(3, cover + 0.0005, Vec2.ZERO, Vec2.ZERO)) {
                Cloud earlier = before.get(cloud.variation());
                assertThat(cloud.density()).isCloseTo(earlier == null ? 0 : earlier.density(), within(0.06));
                assertThat(cloud.scale())
                        .isCloseTo(earlier == null ? cloud.scale() : earlier.scale(), withinPercentage(3));
            }
        }
    }
}
