package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.world.render.TestRenderer.HEIGHT;
import static spindrift.world.render.TestRenderer.WIDTH;
import static spindrift.world.render.TestRenderer.difference;
import static spindrift.world.render.TestRenderer.level;
import static spindrift.world.render.TestRenderer.levels;
import static spindrift.world.render.TestRenderer.render;
import static spindrift.world.render.TestRenderer.specks;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.frame.Frame;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.atmosphere.SunAndMoon;

@Tag("gl")
class NightTest {
    private static final Vec3 MOON = Sun.directionAt(15.5 * 3600);
    private static final double MOON_BEARING_DEG = MOON.flat().bearingDeg();

    private static Frame closeUp(double phase) {
        return render(
                new TestScene().cover(0).wind(0, 1).night(phase).camera(5, MOON_BEARING_DEG, MOON.elevationDeg(), 900));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.17, 0.25, 0.36, 0.5, 0.75})
    void theMoonsLitFractionMatchesItsPhase(double phase) {
        Frame frame = closeUp(phase);
        double radiusPx = SunAndMoon.MOON_RADIUS * WIDTH * 900 / 36;
        int sky = levels(frame, 60, 70, 85, 95).getMax();

        long lit = IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> level(frame, i, 0, 1) > sky + 22)
                .count();

        assertThat(lit / (Math.PI * radiusPx * radiusPx))
                .isCloseTo((1 - Math.cos(2 * Math.PI * phase)) / 2, within(0.05));
    }

    @Test
    void theFullMoonShowsItsMaria() {
        IntSummaryStatistics face = levels(closeUp(0.5), 115, 205, 45, 135);

        assertThat(face.getMax() - face.getMin()).isGreaterThan(50);
    }

    @Test
    void theMoonMakesAGlitterPathOnTheSea() {
        Frame frame = render(new TestScene().cover(0).wind(4, 1).night(0.5).camera(9, MOON_BEARING_DEG, -25, 20));

        assertThat(levels(frame, 150, 170, 70, 130).getAverage())
                .isGreaterThan(3 * levels(frame, 0, 40, 70, 130).getAverage());
    }

    @Test
    void starsAppearAsTheSunSetsAndCloudHidesThem() {
        TestScene scene = new TestScene().cover(0).wind(0, 1).camera(5, 90, 50, 20);
        List<Long> counts = DoubleStream.of(-2, -8, -20)
                .mapToObj(sunDeg -> new SunAndMoon(Vec3.ofBearing(270, sunDeg), Vec3.ofBearing(0, -40), 0))
                .map(sunAndMoon -> specks(render(scene.sunAndMoon(sunAndMoon)), 0, HEIGHT, 4))
                .toList();

        assertThat(counts).isSorted().doesNotHaveDuplicates().startsWith(0L);
        assertThat(counts.get(2)).isGreaterThan(200);
        // The edges of the clouds are specks too, but fainter than the brighter stars.
        assertThat(specks(render(scene), 0, HEIGHT, 20)).isGreaterThan(50);
        assertThat(specks(render(scene.cover(1)), 0, HEIGHT, 20)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1})
    void aMoonlessMidnightHasAMidToneSkyADarkerSeaAndFoamThatStandsOut(double cover) {
        Frame frame = render(new TestScene().cover(cover).wind(20, 1).night(0).camera(12, 250, 0, 28));
        IntSummaryStatistics sky = levels(frame, 0, WIDTH, 20, 80);
        IntSummaryStatistics sea = levels(frame, 0, WIDTH, 105, HEIGHT);

        assertThat(sky.getAverage()).isBetween(0.15 * 255, 0.45 * 255);
        assertThat(sea.getAverage()).isBetween(30.0, sky.getAverage() - 5);
        assertThat(sea.getMax()).isBetween((int) (2 * sea.getAverage()), 215);
    }

    @Test
    void aClearMoonlessSkyIsBlueAndBrightensTowardsTheHorizon() {
        Frame frame = render(new TestScene().cover(0).wind(3, 1).night(0).camera(12, 90, 20, 20));

        assertThat(levels(frame, 0, WIDTH, 140, 150).getAverage())
                .isGreaterThan(1.6 * levels(frame, 0, WIDTH, 0, 10).getAverage());
        assertThat(level(frame, 160, 60, 2)).isGreaterThan(2 * level(frame, 160, 60, 0));
    }

    /** With no moon, the key light at midnight is in the south. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void landOnAMoonlessNightHasALitSideAndAShadedSideThatIsNotBlack(double cover) {
        TestScene scene = new TestScene().cover(cover).wind(3, 1).night(0).island(TestScene.SPIRE);
        double lit = levels(render(scene.camera(new Vec3(0, 25, 260), 0, 3, 30)), 130, 190, 85, 120)
                .getAverage();
        double shaded = levels(render(scene.camera(new Vec3(0, 25, -260), 180, 3, 30)), 130, 190, 85, 120)
                .getAverage();

        assertThat(shaded).isGreaterThan(30);
        assertThat(lit).isBetween(1.1 * shaded, 130.0);
    }

    @Test
    void landWithTheMoonBehindTheEyeIsLitFromTheAfterglowsSide() {
        TestScene scene =
                new TestScene().cover(0).wind(3, 1).island(TestScene.SPIRE).camera(new Vec3(0, 25, 260), 0, 3, 30);
        DoubleUnaryOperator rightLessLeft = sunBearingDeg -> {
            Frame frame = render(
                    scene.sunAndMoon(new SunAndMoon(Vec3.ofBearing(sunBearingDeg, -30), Sun.directionAt(43_200), 0.5)));
            return levels(frame, 170, 230, 85, 115).getAverage()
                    - levels(frame, 90, 150, 85, 115).getAverage();
        };

        assertThat(rightLessLeft.applyAsDouble(90)).isGreaterThan(rightLessLeft.applyAsDouble(270) + 10);
    }

    @Test
    void fogSeenFromAboveAtNightHasLitTopsAndDarkHollows() {
        Frame frame = render(
                new TestScene().cover(0).wind(3, 1).fog(1).night(0.5).camera(200, MOON_BEARING_DEG + 90, -40, 30));
        int side = 10;
        double meanBlockRange = IntStream.range(0, (WIDTH / side) * (HEIGHT / side))
                .map(block -> {
                    int x = side * (block % (WIDTH / side));
                    int y = side * (block / (WIDTH / side));
                    IntSummaryStatistics fog = levels(frame, x, x + side, y, y + side);
                    return fog.getMax() - fog.getMin();
                })
                .average()
                .orElseThrow();

        assertThat(meanBlockRange).isGreaterThan(40);
        assertThat(levels(frame, 0, WIDTH, 0, HEIGHT).getMax()).isLessThan(230);
    }

    /** The sun sets on the sea, and then on the highest cloud. */
    @ParameterizedTest
    @ValueSource(doubles = {0, SkyLighting.HIGHEST_CLOUD_M})
    void theKeyLightSwitchesToTheMoonWithNoJump(double heightM) {
        double handoverDeg = Math.toDegrees(Math.asin(Earth.horizonSine(heightM) - Sun.ANGULAR_RADIUS));
        TestScene scene = new TestScene().cover(0.75).wind(12, 1).camera(9, 260, 8, 20);
        DoubleFunction<Frame> at = offsetDeg -> {
            // On the sun's own path, where its light is baked already.
            double hours = 18
                    - Math.toDegrees(Math.asin(
                                    Math.sin(Math.toRadians(handoverDeg + offsetDeg)) / Math.cos(Math.toRadians(35))))
                            / 15;
            return render(scene.sunAndMoon(new SunAndMoon(Sun.directionAt(3600 * hours), MOON, 0.5)));
        };

        assertThat(difference(at.apply(0.002), at.apply(-0.002))).isLessThan(0.25);
    }
}
