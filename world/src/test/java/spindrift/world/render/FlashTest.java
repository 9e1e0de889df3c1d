package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static spindrift.world.render.TestRenderer.HEIGHT;
import static spindrift.world.render.TestRenderer.brightness;
import static spindrift.world.render.TestRenderer.render;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec3;

@Tag("gl")
class FlashTest {
    private static final double CAP = 1.7;

    /** Renders at half size, which is still larger than the limiter's thumbnail. */
    private static Frame renderHalf(TestScene scene) {
        return render(scene.state(), RenderSettings.of(TestRenderer.SIZE.scaled(0.5), Quality.STANDARD));
    }

    @ParameterizedTest
    @CsvSource({
        // hour, cover, storm's range or 0, bolt's range, least gain
        "17.8, 0.9, 0, 2500, 1.1",
        "17.8, 1, 0, 700, 1.1",
        "15.5, 0.9, 0, 2500, 1.03",
        "15.5, 0.3, 4000, 1715, 1.1",
        "15.5, 0.3, 100, 600, 1.1"
    })
    void aFlashLightsCloudAndSeaWithinItsCap(double hour, double cover, double stormM, double boltM, double leastGain) {
        TestScene scene = new TestScene().hour(hour).cover(cover).wind(14, 1).camera(12, 0, 6, 24);
        if (stormM > 0) {
            scene.storm(0.9, 0, -stormM);
        }
        Frame dark = renderHalf(scene);
        Frame lit = renderHalf(scene.bolt(boltM, 1));

        assertThat(brightness(lit) / brightness(dark)).isBetween(leastGain, CAP);
        assertThat(brightness(lit, 0, 20)).isGreaterThan(leastGain * brightness(dark, 0, 20));
        assertThat(brightness(lit, 62, HEIGHT / 2)).isGreaterThan(leastGain * brightness(dark, 62, HEIGHT / 2));
    }

    @ParameterizedTest
    @CsvSource({"0, 300", "0, 3000", "0.5, 1500"})
    void theCapHoldsAtNightWithTheBoltInViewAndStillShowsIt(double moonPhase, double boltM) {
        TestScene scene = new TestScene().night(moonPhase).storm(1, 0, -5000).camera(12, 0, 8, 24);
        Frame dark = render(scene);
        Frame lit = render(scene.bolt(boltM, 1));

        assertThat(brightness(lit) / brightness(dark)).isBetween(1.2, CAP);
        assertThat(TestRenderer.levels(lit, 130, 190, 95, 115).getMax())
                .isGreaterThan(TestRenderer.levels(dark, 130, 190, 95, 115).getMax() + 20);
    }

    @Test
    void aNearBoltLightsTheSeaAndTheSideOfTheLandThatFacesIt() {
        TestScene scene = new TestScene()
                .night(0)
                .cover(1)
                .wind(12, 1)
                .island(TestScene.SPIRE)
                .camera(new Vec3(0, 25, 260), 0, 3, 30);
        Frame dark = render(scene);
        Frame beyondIsland = render(scene.bolt(450, 1));
        Frame behindCamera = render(scene.bolt(-450, 1));

        assertThat(brightness(behindCamera) / brightness(dark)).isLessThan(CAP);
        assertThat(landLevel(behindCamera)).isGreaterThan(landLevel(dark) + 30);
        assertThat(landLevel(beyondIsland)).isLessThan(landLevel(dark) + 10);
        assertThat(brightness(beyondIsland, 140, HEIGHT)).isGreaterThan(1.3 * brightness(dark, 140, HEIGHT));
    }

    private static double landLevel(Frame frame) {
        return TestRenderer.levels(frame, 145, 175, 85, 115).getAverage();
    }

    @Test
    void aWeakerStrokeIsDimmerThoughBothWouldPassTheCap() {
        TestScene scene = new TestScene().night(0.5).storm(1, 0, -5000).camera(12, 0, 8, 24);

        assertThat(brightness(renderHalf(scene.bolt(3000, 0.36))))
                .isLessThan(0.9 * brightness(renderHalf(scene.bolt(3000, 1))));
    }
}
