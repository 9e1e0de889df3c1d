package spindrift.world.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.world.scene.Films;
import spindrift.world.scene.WeatherSpec;

@Tag("gl")
class DeviceRendererTest {
    private static final Path CACHE = Path.of(System.getProperty("spindrift.root"), "target/test-cache");

    @Test
    void releasingMemoryKeepsAPendingFrameAndChangesNoPixel() {
        WorldSource source =
                new WorldSource(Films.film(1, Films.scene(Films.NOON, WeatherSpec.FAIR), Films.shot("a", 0, 9)));
        RenderSettings settings = RenderSettings.of(new FrameSize(96, 54), Quality.STANDARD);
        Runnable trial = () -> {
            try (DeviceRenderer renderer = DeviceRenderer.open(DeviceChoice.AUTO, CACHE, TaskListener.NONE)) {
                byte[] earlier =
                        renderer.submit(source.stateAt(3), settings).await().rgb();
                PendingFrame pending = renderer.submit(source.stateAt(4), settings);
                renderer.releaseMemory();

                assertThat(pending.await().rgb())
                        .isNotEqualTo(earlier)
                        .isEqualTo(renderer.submit(source.stateAt(4), settings)
                                .await()
                                .rgb());
            }
        };
        // A thread holds one context, and this one may have the other tests'.
        CompletableFuture.runAsync(trial, task -> new Thread(task).start()).join();
    }
}
