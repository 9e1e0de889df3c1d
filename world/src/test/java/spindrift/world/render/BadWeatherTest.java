package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.world.render.TestRenderer.HEIGHT;
import static spindrift.world.render.TestRenderer.WIDTH;
import static spindrift.world.render.TestRenderer.brightness;
import static spindrift.world.render.TestRenderer.difference;
import static spindrift.world.render.TestRenderer.level;
import static spindrift.world.render.TestRenderer.levels;
import static spindrift.world.render.TestRenderer.render;
import static spindrift.world.render.TestRenderer.specks;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.frame.Frame;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.weather.StormCell;

@Tag("gl")
class BadWeatherTest {
    /** The focal length of a 24 mm lens, in pixels. */
    private static final double FOCAL_PX = WIDTH * 24 / 36.0;

    private static int rowOf(double heightM, double rangeM) {
        return (int) Math.round(HEIGHT / 2.0 - FOCAL_PX * heightM / rangeM);
    }

    @Test
    void fromEightKilometresAStormIsBrightTowersOnADarkShelfWithRainBeneath() {
        TestScene scene =
                new TestScene().cover(0).wind(3, 1).camera(10, 0, 0, 24).storm(1, 0, -8000);
        Frame frame = render(scene);
        StormCell cell = scene.weather().storms().get(0);
        int shaft = (int) (WIDTH / 2.0 + FOCAL_PX * cell.rainCentreM().x() / 8000);
        int low = rowOf(150, 8000);

        double towers =
                levels(frame, 130, 200, rowOf(3300, 8000), rowOf(2300, 8000)).getAverage();
        double shelf =
                levels(frame, 70, 250, rowOf(600, 6500), rowOf(450, 6500)).getAverage();
        assertThat(shelf).isLessThan(0.7 * towers);
        assertThat(levels(frame, shaft - 10, shaft + 10, low - 2, low + 2).getAverage())
                .isLessThan(0.8 * levels(frame, 40, 80, low - 2, low + 2).getAverage());
    }

    @Test
    void fromBeneathAStormIsADarkCeilingThatShadesTheSea() {
        TestScene scene = new TestScene().cover(0).wind(3, 1).camera(10, 90, 25, 14);
        Frame foul = render(scene.storm(1, 0, 0));
        Frame fair = render(scene.storm(0, 0, 0).cover(0.45));

        assertThat(IntStream.range(0, WIDTH * 80).map(i -> level(foul, i, 0, 2) - level(foul, i, 0, 0)))
                .allMatch(blueness -> blueness < 45);
        assertThat(brightness(foul, 0, 80)).isLessThan(0.6 * brightness(fair, 0, 80));
        assertThat(brightness(foul, 160, HEIGHT)).isLessThan(0.6 * brightness(fair, 160, HEIGHT));
    }

    /** The sun has set, so the footprint is not the cloud's shadow. */
    @Test
    void fromOutsideTheSeaIsDarkerUnderAStormThanBesideIt() {
        TestScene scene = new TestScene().night(0).cover(0).wind(9, 1).camera(350, 0, 0, 24);
        Frame fair = render(scene);
        Frame foul = render(scene.storm(1, 6000, -7000));
        int row = rowOf(-350, 6000);
        IntToDoubleFunction share =
                x -> levels(foul, x, x + 30, row - 1, row + 2).getAverage()
                        / levels(fair, x, x + 30, row - 1, row + 2).getAverage();

        assertThat(share.applyAsDouble(WIDTH - 30)).isLessThan(0.75 * share.applyAsDouble(0));
    }

    /** Both rays have one direction, so they reflect the same part of the sky map. The sun has set. */
    @Test
    void fromInsideAStormTheSeaBeyondItIsBrighterThanTheSeaBeneathIt() {
        // The cameras look north across the shelf's back edge, and the rays meet the sea at 240 m and at 1,800 m.
        TestScene scene = new TestScene().night(0).cover(0).wind(3, 1).storm(1, 3000, 2000);
        int row = rowOf(-1, 12);
        Frame beneath = render(scene.camera(20, 0, 0, 24));
        Frame beyond = render(scene.camera(150, 0, 0, 24));

        assertThat(levels(beyond, 140, 180, row - 1, row + 2).getAverage())
                .isGreaterThan(
                        1.13 * levels(beneath, 140, 180, row - 1, row + 2).getAverage());
    }

    @Test
    void insideACloudThereIsOnlyFog() {
        TestScene scene = new TestScene().cover(0.45);
        Cloud tower = scene.clouds()
                .within(CloudKind.TOWER, Vec2.ZERO, 20_000)
                .filter(cloud -> cloud.density() == 1)
                .max(Comparator.comparingDouble(Cloud::scale))
                .orElseThrow();

        IntSummaryStatistics inside =
                levels(render(scene.camera(tower.baseM().plus(Vec3.UP.times(200)), 0, -20, 20)), 0, WIDTH, 0, HEIGHT);

        assertThat(inside.getMax() - inside.getMin()).isLessThan(30);
        assertThat(inside.getAverage()).isBetween(90.0, 230.0);
    }

    /** Cloud layers are drawn in a different order on either side of these heights. */
    @ParameterizedTest
    @ValueSource(doubles = {400, 880, 3600, 5000})
    void climbingPastALayerOfAStormMakesNoJump(double heightM) {
        TestScene scene = new TestScene().cover(0.2).wind(2, 1).storm(1, 0, -7000);

        Frame below = render(scene.camera(heightM - 0.01, 0, 0, 24));

        assertThat(difference(below, render(scene.camera(heightM + 0.01, 0, 0, 24))))
                .isLessThan(0.3);
    }

    @Test
    void stormTowersSwapDrawOrderWithNoJump() {
        TestScene scene = new TestScene().cover(0).wind(2, 1).storm(1, 0, 0);
        List<Cloud> heads = scene.clouds().stormClouds().limit(2).toList();
        DoubleFunction<Vec3> eyeAt =
                bearingDeg -> Vec2.ofBearing(bearingDeg).times(9000).atHeight(1500);
        DoubleUnaryOperator gapAt =
                bearingDeg -> heads.get(0).depthFrom(eyeAt.apply(bearingDeg).flat())
                        - heads.get(1).depthFrom(eyeAt.apply(bearingDeg).flat());
        double low = 90;
        double high = 270;
        while (high - low > 1e-5) {
            double middle = (low + high) / 2;
            low = gapAt.applyAsDouble(middle) > 0 ? middle : low;
            high = gapAt.applyAsDouble(middle) > 0 ? high : middle;
        }

        Frame before = render(scene.camera(eyeAt.apply(low), low + 180, 10, 28));

        assertThat(low).isBetween(100.0, 260.0);
        assertThat(difference(before, render(scene.camera(eyeAt.apply(high), low + 180, 10, 28))))
                .isLessThan(0.1);
    }

    @Test
    void rainStreaksTheSkyAndRingsTheWater() {
        TestScene scene = new TestScene().cover(0).wind(0, 1).camera(1.5, 0, 20, 28);
        assertThat(specks(render(scene), 0, 120, 3)).isLessThan(10);
        assertThat(specks(render(scene.rain(0.8)), 0, 120, 3)).isGreaterThan(200);

        // The water is nearer than any streak is drawn.
        scene.camera(0.45, 0, -60, 28);
        assertThat(specks(render(scene), 60, HEIGHT, 3))
                .isGreaterThan(20 + 5 * specks(render(scene.rain(0)), 60, HEIGHT, 3));
    }

    @Test
    void fogIsDrawnWhereTheFieldHasItsBanks() {
        double heightM = 500;
        TestScene scene = new TestScene().cover(0).wind(2, 1).fog(0.45).camera(heightM, 0, -90, 7);
        Frame frame = render(scene);
        double metresPerPx = heightM * 36 / 7 / WIDTH;
        IntToDoubleFunction bank = i -> scene.weather()
                .fog()
                .bankAt(new Vec2(i % WIDTH - WIDTH / 2.0, Math.floorDiv(i, WIDTH) - HEIGHT / 2.0).times(metresPerPx));
        DoubleUnaryOperator meanWhere = share -> IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> bank.applyAsDouble(i) == share)
                .map(i -> level(frame, i, 0, 0))
                .average()
                .orElseThrow();

        assertThat(meanWhere.applyAsDouble(1)).isGreaterThan(meanWhere.applyAsDouble(0) + 30);
    }

    @Test
    void seaAndSkyTakeTheSameFogWhichThinsUpwards() {
        TestScene scene = new TestScene().cover(0).wind(5, 1).fog(1).camera(4, 60, 0, 24);
        Frame thick = render(scene);
        Frame above = render(scene.camera(200, 60, 0, 24));

        assertThat(levels(thick, 0, WIDTH, 91, 93).getAverage())
                .isCloseTo(levels(thick, 0, WIDTH, 86, 88).getAverage(), within(2.0));
        assertThat(level(thick, 160, 20, 2) - level(thick, 160, 20, 0)).isLessThan(30);
        assertThat(level(above, 160, 20, 2) - level(above, 160, 20, 0)).isGreaterThan(60);
    }
}
