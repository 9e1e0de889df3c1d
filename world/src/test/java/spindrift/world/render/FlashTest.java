package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static spindrift.world.render.Darkroom.HEIGHT;
import static spindrift.world.render.Darkroom.brightness;
import static spindrift.world.render.Darkroom.render;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.engine.frame.Frame;

class FlashTest {
    private static final double CAP = 1.7;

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
        Takes take = new Takes().hour(hour).cover(cover).wind(14, 1).camera(12, 0, 6, 24);
        if (stormM > 0) {
            take.storm(0.9, 0, -stormM);
        }
        Frame dark = render(take);
        Frame lit = render(take.bolt(boltM, 1));

        assertThat(brightness(lit, 0, HEIGHT) / brightness(dark, 0, HEIGHT)).isBetween(leastGain, CAP);
        assertThat(brightness(lit, 0, 40)).isGreaterThan(leastGain * brightness(dark, 0, 40));
        assertThat(brightness(lit, 125, HEIGHT)).isGreaterThan(leastGain * brightness(dark, 125, HEIGHT));
    }

    @ParameterizedTest
    @CsvSource({"0, 300", "0, 3000", "0.5, 1500"})
    void theCapHoldsAtNightWithTheBoltInViewAndStillShowsIt(double moonPhase, double boltM) {
        Takes take = new Takes().night(moonPhase).storm(1, 0, -5000).camera(12, 0, 8, 24);
        Frame dark = render(take);
        Frame lit = render(take.bolt(boltM, 1));

        assertThat(brightness(lit, 0, HEIGHT) / brightness(dark, 0, HEIGHT)).isBetween(1.2, CAP);
        assertThat(Darkroom.levels(lit, 130, 190, 95, 115).getMax())
                .isGreaterThan(Darkroom.levels(dark, 130, 190, 95, 115).getMax() + 20);
    }

    @Test
    void aWeakerStrokeIsDimmerThoughBothWouldPassTheCap() {
        Takes take = new Takes().night(0.5).storm(1, 0, -5000).camera(12, 0, 8, 24);

        assertThat(brightness(render(take.bolt(3000, 0.36)), 0, HEIGHT))
                .isLessThan(0.9 * brightness(render(take.bolt(3000, 1)), 0, HEIGHT));
    }
}
