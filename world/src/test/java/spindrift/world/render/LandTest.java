package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static spindrift.world.render.TestRenderer.HEIGHT;
import static spindrift.world.render.TestRenderer.WIDTH;
import static spindrift.world.render.TestRenderer.brightness;
import static spindrift.world.render.TestRenderer.difference;
import static spindrift.world.render.TestRenderer.level;
import static spindrift.world.render.TestRenderer.levels;
import static spindrift.world.render.TestRenderer.render;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlOptions;
import spindrift.sky.atmosphere.Sun;
import spindrift.world.state.WorldState;

@Tag("gl")
class LandTest {

    private static TestScene from(double southM, double heightM, double pitchDeg, double lensMm) {
        return new TestScene()
                .cover(0)
                .wind(2, 1)
                .island(TestScene.SPIRE)
                .camera(new Vec3(0, heightM, southM), 0, pitchDeg, lensMm);
    }

    @Test
    void aFrameDoesNotDependOnEarlierOnes() {
        WorldState state = from(120, 6, 10, 20).state();
        Frame fresh = TestRenderer.renderInNewContext(
                        GlOptions.DEFAULT, RenderSettings.of(TestRenderer.SIZE, Quality.STANDARD), state)
                .get(0);

        render(from(90, 9, 0, 30).later(100));
        render(from(6000, 50, 0, 30));

        assertThat(Arrays.mismatch(render(state).rgb(), fresh.rgb())).isEqualTo(-1);

        // A frame with no island frees this one.
        render(new TestScene().cover(0).wind(2, 1));

        assertThat(Arrays.mismatch(render(state).rgb(), fresh.rgb())).isEqualTo(-1);
    }

    @Test
    void anIslandFadesFromItsFarLodWithNoPop() {
        for (double shelfM : List.of(5000.0, 4600.0)) {
            double southM = shelfM + TestScene.SPIRE.halfExtentM();
            double lensMm = southM / 12;

            Frame before = render(from(southM + 0.05, 0.01 * southM, 0, lensMm));

            assertThat(difference(before, render(from(southM - 0.05, 0.01 * southM, 0, lensMm))))
                    .as("%s", shelfM)
                    .isLessThan(0.25);
        }
    }

    /** Its chunks change level, and its trees from impostors to meshes, all along this stretch. */
    @Test
    void levelsOfDetailDoNotPopOnApproach() {
        List<Frame> frames = IntStream.range(0, 12)
                .mapToObj(step -> render(from(500 - 14 * step, 60, 0, 24)))
                .toList();

        for (int i = 2; i < frames.size() - 1; i++) {
            double about =
                    difference(frames.get(i - 2), frames.get(i - 1)) + difference(frames.get(i), frames.get(i + 1));
            assertThat(difference(frames.get(i - 1), frames.get(i))).isLessThan(1.15 * about / 2);
        }
    }

    @Test
    void anIslandsShadowFallsAwayFromTheSunAndDoesNotJumpBetweenMaps() {
        TestScene scene = from(0, 600, -90, 30);
        // At 15:30 the sun passes from one pair of maps to the next.
        Frame before = render(scene.later(-0.001));
        Frame after = render(scene.later(0.002));
        Vec2 away = Sun.directionAt(15.5 * 3600).flat();
        Vec2 px = away.times(-75 / away.length() * WIDTH * 30 / 36 / 600);
        int x = (int) px.x();
        int y = (int) px.z();

        assertThat(difference(before, after)).isLessThan(0.1);
        assertThat(levels(after, WIDTH / 2 + x - 3, WIDTH / 2 + x + 3, HEIGHT / 2 + y - 3, HEIGHT / 2 + y + 3)
                        .getAverage())
                .isLessThan(0.8
                        * levels(after, WIDTH / 2 - x - 3, WIDTH / 2 - x + 3, HEIGHT / 2 - y - 3, HEIGHT / 2 - y + 3)
                                .getAverage());
    }

    @Test
    void fogCoversAnIslandsFootButNotItsSummit() {
        TestScene scene = from(500, 130, -8, 50);
        Frame clear = render(scene);
        Frame foggy = render(scene.fog(1));
        IntSummaryStatistics foot = levels(foggy, 60, 260, 128, 140);

        assertThat(levels(clear, 60, 260, 128, 140).getMin()).isLessThan(foot.getMin() - 60);
        assertThat(foot.getMax() - foot.getMin()).isLessThan(35);
        assertThat(levels(foggy, 130, 190, 45, 75).getMin()).isLessThan(foot.getMin() - 50);
    }

    @Test
    void aCalmSeaReflectsAnIsland() {
        TestScene scene = from(450, 4, 0, 35).wind(0.5, 1);
        Frame withLand = render(scene);
        Frame without = render(new TestScene().cover(0).wind(0.5, 1).camera(new Vec3(0, 4, 450), 0, 0, 35));
        IntUnaryOperator changeAt = x -> Math.abs(level(withLand, x, 115, 2) - level(without, x, 115, 2));

        assertThat(IntStream.range(140, 180).map(changeAt).max().orElseThrow()).isGreaterThan(25);
        assertThat(IntStream.range(0, 20).map(changeAt).max().orElseThrow()).isLessThan(6);
    }

    @Test
    void anIslandIsDarkAtNightAndLitByAFlash() {
        TestScene scene = from(200, 20, 8, 40).night(0).cover(0.9);
        Frame dark = render(scene);

        assertThat(levels(dark, 150, 170, 60, 100).getAverage())
                .isLessThan(levels(dark, 0, 30, 10, 40).getAverage());
        assertThat(brightness(render(scene.bolt(-900, 1)), 0, HEIGHT) / brightness(dark, 0, HEIGHT))
                .isBetween(1.05, 1.7);
    }
}
