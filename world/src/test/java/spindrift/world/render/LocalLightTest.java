package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.model.Loft;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ProceduralModel;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.HalfFloat;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.draw.LocalLight;

/** Measures what a light adds to the linear image. The camera's lens puts 80 pixels in one unit of tangent. */
@Tag("gl")
class LocalLightTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;
    private static final RenderSettings SETTINGS =
            RenderSettings.of(new FrameSize(WIDTH, HEIGHT), Quality.STANDARD).with(List.of(Aov.LINEAR));
    private static final Vec3 HIGH = new Vec3(0, 50, 0);

    /** A white, rough square with sides of 2 m, which faces astern. */
    private enum Screen implements ModelId {
        TEST_SCREEN;

        @Override
        public Model build() {
            Loft loft = new Loft(Material.plain(0, 1));
            loft.add(1, 1, (u, v) -> new Vec3(2 * u - 1, 2 * v - 1, 0), Loft.uniform(Rgb.WHITE, 0));
            loft.add(1, 1, (u, v) -> new Vec3(2 * v - 1, 2 * u - 1, -0.01), Loft.uniform(Rgb.WHITE, 0));
            return ProceduralModel.rigid(List.of(loft.build()));
        }
    }

    private static ModelInstance screen(Vec3 atM, double yawDeg, double pitchDeg, double halfSideM) {
        return ModelInstance.of(Screen.TEST_SCREEN, Pose.of(atM, yawDeg, pitchDeg, 0), halfSideM);
    }

    private static TestScene night(Vec3 eyeM, double yawDeg, double pitchDeg) {
        return new TestScene().night(0.5).cover(0).wind(4, 1).camera(eyeM, yawDeg, pitchDeg, 18);
    }

    private static LocalLight lamp(Vec3 atM, double power) {
        return LocalLight.point(atM, Rgb.WHITE.times(power), 1000, 0.05);
    }

    private static Frame render(TestScene scene, DrawItem... items) {
        return TestRenderer.render(scene.items(items).state(), SETTINGS);
    }

    /** The green radiance that one image has over another. */
    private record Added(Frame with, Frame without) {
        double at(int x, int y) {
            int index = 3 * (y * WIDTH + x) + 1;
            return HalfFloat.toFloat(with.aov(Aov.LINEAR).orElseThrow()[index])
                    - HalfFloat.toFloat(without.aov(Aov.LINEAR).orElseThrow()[index]);
        }

        double over(int fromX, int toX, int fromY, int toY) {
            return IntStream.range(fromY, toY)
                            .mapToDouble(y -> IntStream.range(fromX, toX)
                                    .mapToDouble(x -> at(x, y))
                                    .sum())
                            .sum()
                    / ((toX - fromX) * (toY - fromY));
        }

        double middle() {
            return over(79, 81, 44, 46);
        }
    }

    private static Added addedBy(LocalLight light, TestScene scene, DrawItem... others) {
        DrawItem[] all = Arrays.copyOf(others, others.length + 1);
        all[others.length] = light;
        return new Added(render(scene, all), render(scene, others));
    }

    @Test
    void lightFallsAsTheInverseSquareAndEndsAtItsRange() {
        TestScene scene = night(HIGH, 0, 0);
        ModelInstance wall = screen(new Vec3(0, 50, -20), 0, 0, 30);
        double near = addedBy(lamp(new Vec3(0, 50, -15), 0.2), scene, wall).middle();
        double far = addedBy(lamp(new Vec3(0, 50, -5), 0.2), scene, wall).middle();
        Added limited = addedBy(LocalLight.point(new Vec3(0, 50, -15), Rgb.WHITE, 9, 0.05), scene, wall);

        // A white Lambertian wall has a radiance of E / pi, and power 1 is an irradiance of 200 at one metre.
        assertThat(near).isCloseTo(0.2 * 200 / 25 / Math.PI, withinPercentage(15));
        assertThat(near / far).isCloseTo(9, withinPercentage(6));
        // The range meets the wall 7.5 m, or 30 pixels, from the middle.
        assertThat(limited.at(80 + 24, 45)).isGreaterThan(0.02);
        assertThat(limited.at(80 + 32, 45)).isLessThan(0.005);
    }

    @Test
    void aSpotLightsOnlyItsCone() {
        LocalLight spot = lamp(HIGH, 4).withSpot(new LocalLight.Spot(Vec3.ofBearing(0, 0), 15, 20));
        Added added = addedBy(spot, night(HIGH, 0, 0), screen(new Vec3(0, 50, -20), 0, 0, 30));

        // 15 degrees is 21 pixels, and 20 degrees is 29.
        assertThat(added.at(80 + 19, 45)).isGreaterThan(0.8 * added.middle());
        assertThat(added.at(80 + 31, 45)).isLessThan(0.02 * added.middle());
    }

    /** The camera is beside the light. Each direction uses another face of the cube map, or a spot's one map. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "90, 0, 0", "180, 0, 0", "270, 0, 0", "0, 80, 0", "0, -80, 0", "45, 20, 60", "45, 20, 88"})
    void aShadowFallsWhereTheGeometryPutsIt(double yawDeg, double pitchDeg, double coneDeg) {
        Pose view = Pose.of(HIGH, yawDeg, pitchDeg, 0);
        LocalLight point = lamp(view.pointToWorld(new Vec3(6, 0, 0)), 4).withShadows(true);
        LocalLight light = coneDeg == 0 ? point : point.withSpot(new LocalLight.Spot(view.forward(), 50, coneDeg));
        Added added = addedBy(
                light,
                night(HIGH, yawDeg, pitchDeg),
                screen(view.pointToWorld(new Vec3(0, 0, -20)), yawDeg, pitchDeg, 30),
                screen(view.pointToWorld(new Vec3(3, 0, -10)), yawDeg, pitchDeg, 1));

        // The shadow spans 2 m, or 8 pixels, each way from the wall's middle.
        double lit = added.at(80 - 11, 45);
        assertThat(lit).isGreaterThan(0.3);
        assertThat(List.of(added.at(80 - 6, 45), added.at(80 + 5, 45), added.at(80, 45 - 6), added.at(80, 45 + 5)))
                .allMatch(shaded -> shaded < 0.15 * lit);
        assertThat(List.of(added.at(80 + 11, 45), added.at(80, 45 - 11), added.at(80, 45 + 11)))
                .allMatch(beside -> beside > 0.8 * lit);
    }

    @Test
    void aLampBeyondItsRangeLaysAPathOnTheWaterUnlessItIsHidden() {
        TestScene scene = night(new Vec3(0, 6, 0), 0, 0);
        LocalLight lamp =
                LocalLight.point(new Vec3(0, 8, -100), Rgb.WHITE, 10, 0.1).withGlow(1);
        Added open = addedBy(lamp, scene);
        Added hidden = addedBy(lamp, scene, screen(new Vec3(0, 0, -90), 0, 0, 20));

        assertThat(open.over(76, 84, 52, 70)).isGreaterThan(0.02).isGreaterThan(20 * open.over(100, 120, 52, 70));
        assertThat(hidden.over(76, 84, 52, 70)).isLessThan(0.05 * open.over(76, 84, 52, 70));
        assertThat(open.over(79, 81, 42, 45)).isGreaterThan(0.3);
        assertThat(hidden.over(79, 81, 42, 45)).isLessThan(0.01);
    }

    @Test
    void aBeamShowsInTheAirMoreInRainAndNotThroughAWall() {
        LocalLight spot = LocalLight.point(new Vec3(-30, 50, -40), Rgb.WHITE.times(10), 120, 0.2)
                .withSpot(new LocalLight.Spot(Vec3.ofBearing(90, 0), 4, 6));
        ModelInstance wall = screen(new Vec3(5, 50, -20), 0, 0, 2);
        Added dry = addedBy(spot.withBeam(1), night(HIGH, 0, 0), wall);
        Added wet = addedBy(spot.withBeam(1), night(HIGH, 0, 0).rain(0.8), wall);

        assertThat(dry.middle()).isGreaterThan(0.05).isGreaterThan(30 * dry.over(70, 90, 25, 32));
        assertThat(wet.middle()).isGreaterThan(1.3 * dry.middle());
        // The wall spans columns 92 to 108.
        assertThat(dry.over(94, 106, 44, 46)).isLessThan(0.1 * dry.over(110, 114, 44, 46));
        assertThat(addedBy(spot, night(HIGH, 0, 0), wall).middle()).isLessThan(0.001);
    }

    @Test
    void landCatchesAndBlocksALight() {
        TestScene scene = night(new Vec3(0, 20, 200), 0, 0).island(TestScene.SPIRE);
        Added front = addedBy(lamp(new Vec3(0, 40, 150), 200).withShadows(true), scene);
        LocalLight behind = lamp(new Vec3(0, 10, -150), 2000);

        assertThat(front.over(76, 84, 36, 46)).isGreaterThan(0.02);
        assertThat(addedBy(behind.withShadows(true), scene).over(76, 84, 46, 60))
                .isLessThan(0.5 * addedBy(behind, scene).over(76, 84, 46, 60));
    }

    @Test
    void aFrameDoesNotDependOnTheLightsOfEarlierOnesAndADarkLightChangesNothing() {
        TestScene scene = night(new Vec3(0, 6, 0), 0, 0).rain(0.5);
        DrawItem[] many = IntStream.range(0, 70)
                .mapToObj(i -> lamp(new Vec3(i - 35, 3 + i % 5, -20 - 3 * (i % 11)), 0.05)
                        .withGlow(1)
                        .withShadows(i % 9 == 0))
                .toArray(DrawItem[]::new);
        DrawItem[] few = {
            lamp(new Vec3(2, 5, -12), 1).withBeam(1).withShadows(true), screen(new Vec3(0, 3, -9), 0, 0, 1)
        };
        Frame none = render(scene);
        Frame first = render(scene, few);
        Frame crowded = render(scene, many);

        assertThat(render(scene, few).rgb()).isEqualTo(first.rgb()).isNotEqualTo(none.rgb());
        assertThat(render(scene, many).rgb()).isEqualTo(crowded.rgb());
        assertThat(render(scene, lamp(HIGH, 0)).rgb()).isEqualTo(none.rgb());
    }
}
