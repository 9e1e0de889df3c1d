package spindrift.sky.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.weather.StormCell;

class CloudFieldTest {
    private static List<Cloud> clouds(long seed, double cover, Vec2 windRunM, Vec2 aroundM) {
        return new CloudField(seed, 0, cover, windRunM, List.of()).around(aroundM);
    }

    private static Map<Vec3, Cloud> byIdentity(List<Cloud> clouds) {
        return clouds.stream().collect(Collectors.toMap(Cloud::variation, cloud -> cloud));
    }

    @Test
    void aClearSkyHasNoClouds() {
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
    void cloudsDriftWithTheWind() {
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
            assertNonePops(clouds(3, cover, Vec2.ZERO, Vec2.ZERO), clouds(3, cover + 0.0005, Vec2.ZERO, Vec2.ZERO));
        }
    }

    private static List<Cloud> withStorm(double intensity, Vec2 centreM, double skyS) {
        StormCell cell = new StormCell(7, centreM, new Vec2(0, 1), StormCell.DEFAULT_RADIUS_M, intensity, 1);
        return new CloudField(3, skyS, 0.35, Vec2.ZERO, List.of(cell)).around(Vec2.ZERO);
    }

    private static void assertNonePops(List<Cloud> first, List<Cloud> second) {
        for (List<List<Cloud>> pair : List.of(List.of(first, second), List.of(second, first))) {
            Map<Vec3, Cloud> others = byIdentity(pair.get(1));
            for (Cloud cloud : pair.get(0)) {
                Cloud other = others.get(cloud.variation());
                assertThat(cloud.density()).isCloseTo(other == null ? 0 : other.density(), within(0.06));
                assertThat(cloud.scale()).isCloseTo(other == null ? cloud.scale() : other.scale(), withinPercentage(3));
            }
        }
    }

    @Test
    void noCloudPopsAsAStormGrows() {
        for (double intensity = 0; intensity < 1; intensity += 0.05) {
            assertNonePops(withStorm(intensity, Vec2.ZERO, 0), withStorm(intensity + 0.0005, Vec2.ZERO, 0));
        }
    }

    @Test
    void cloudsFormAndFadeWithTimeAndNonePops() {
        Set<Vec3> first = byIdentity(withStorm(0, Vec2.ZERO, 0)).keySet();
        Set<Vec3> later = byIdentity(withStorm(0, Vec2.ZERO, 900)).keySet();

        assertThat(first.containsAll(later) || later.containsAll(first)).isFalse();
        assertNonePops(withStorm(0, Vec2.ZERO, 900), withStorm(0, Vec2.ZERO, 901));
    }

    @Test
    void aStormsCloudsArePinnedToItsCellAndKeepOthersAway() {
        Vec2 movedM = new Vec2(300, -200);
        Map<Vec3, Cloud> moved = byIdentity(withStorm(1, movedM, 0));

        assertThat(withStorm(1, Vec2.ZERO, 0))
                .filteredOn(cloud -> cloud.baseM().flat().length() < 4000)
                .hasSizeGreaterThan(10)
                .allSatisfy(cloud -> assertThat(moved.get(cloud.variation())
                                .baseM()
                                .minus(cloud.baseM())
                                .minus(movedM.atHeight(0))
                                .length())
                        .isLessThan(1e-6));
    }
}
