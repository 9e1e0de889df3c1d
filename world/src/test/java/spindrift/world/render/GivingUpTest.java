package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.ocean.foam.FoamPast;
import spindrift.ocean.surface.Sea;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldState;

class GivingUpTest {
    @Test
    void neitherARehearsalNorAFrameThatWasGivenUpLeavesATrace() {
        RenderSettings settings = RenderSettings.of(Darkroom.SIZE, Quality.STANDARD);
        WorldState state = new Takes().wind(16, 1).cover(0).state();
        Sample sample = state.samples().get(0);
        byte[] expected = Darkroom.render(state).rgb();
        WorldRenderer renderer = Darkroom.RENDERER;

        // A past that ends before the one that the renderer holds.
        FoamPast begun = new FoamPast(sample.sea().foam().ticks().subList(0, 3));
        renderer.rehearse(new Sample(
                1,
                sample.seed(),
                sample.locationM(),
                sample.camera(),
                sample.clocks(),
                sample.weather(),
                sample.sky(),
                new Sea(sample.sea().state(), sample.sea().prevailingFromDeg(), begun),
                sample.islands(),
                sample.cast()));
        assertThatThrownBy(() -> renderer.submit(state, settings, () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(Arrays.mismatch(Darkroom.render(state).rgb(), expected)).isEqualTo(-1);
    }
}
