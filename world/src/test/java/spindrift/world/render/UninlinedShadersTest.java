package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlOptions;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.world.state.WorldState;

/** On llvmpipe full-screen shaders are rewritten for speed. This renders with the text that a GPU gets instead. */
class UninlinedShadersTest {
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(64, 36), Quality.STANDARD);

    private static List<Frame> renderUnrelayed(List<WorldState> states, Path cache) {
        try (GlContext context = GlContext.open(DeviceChoice.AUTO, new GlOptions(true, false));
                WorldRenderer renderer = new WorldRenderer(context, cache)) {
            return states.stream()
                    .map(state -> renderer.render(state, SETTINGS))
                    .toList();
        }
    }

    @Test
    void framesMatchThoseOfTheRewrittenShaders() {
        IslandSpec spire = new IslandSpec(2, Recipe.SPIRE, Biome.TROPICAL, 110, IslandSpec.DEFAULT_AGE);
        List<WorldState> states = List.of(
                new TestScene()
                        .cover(0)
                        .wind(2, 1)
                        .island(spire)
                        .camera(new Vec3(0, 6, 120), 0, 10, 20)
                        .state(),
                new TestScene()
                        .rain(0.6)
                        .fog(0.4)
                        .storm(1, 0, -4000)
                        .bolt(2000, 1)
                        .camera(9, 0, 5, 28)
                        .state());

        // A thread holds one context. Darkroom opens its own on the thread that first uses it, which must be this one.
        Path cache = TestRenderer.CACHE;
        List<Frame> unrelayed = CompletableFuture.supplyAsync(
                        () -> renderUnrelayed(states, cache), work -> new Thread(work).start())
                .join();

        for (int i = 0; i < states.size(); i++) {
            assertThat(unrelayed.get(i).firstNonFinite()).isEmpty();
            assertThat(TestRenderer.difference(unrelayed.get(i), TestRenderer.render(states.get(i), SETTINGS)))
                    .isLessThan(0.01);
        }
    }
}
