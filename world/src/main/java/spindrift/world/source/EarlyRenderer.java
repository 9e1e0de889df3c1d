package spindrift.world.source;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.TaskListener;
import spindrift.ocean.foam.FoamTexture;
import spindrift.world.render.WorldRenderer;

/** Opens the world's renderer on another thread, while the caller loads a script that will probably need it. */
public final class EarlyRenderer implements AutoCloseable {
    private CompletableFuture<Optional<DeviceRenderer>> opening = CompletableFuture.completedFuture(Optional.empty());

    /** Starts opening it, if the world has been rendered with this cache before. Otherwise that would start long bakes. */
    public void start(DeviceChoice device, Path cacheFolder, TaskListener tasks) {
        opening = CompletableFuture.supplyAsync(() -> {
                    if (!WorldRenderer.bakesIn(cacheFolder).contains(FoamTexture.NAME)) {
                        return Optional.<DeviceRenderer>empty();
                    }
                    DeviceRenderer renderer = DeviceRenderer.open(device, cacheFolder, tasks);
                    renderer.context().detach();
                    return Optional.of(renderer);
                })
                // If the renderer is needed, opening it again reports the failure.
                .exceptionally(failure -> Optional.empty());
    }

    /** Hands the renderer to this thread, once, if it was opened. */
    public Optional<DeviceRenderer> take() {
        Optional<DeviceRenderer> renderer = opening.join();
        opening = CompletableFuture.completedFuture(Optional.empty());
        renderer.ifPresent(opened -> opened.context().attach());
        return renderer;
    }

    /** Closes the renderer, unless it was taken. */
    @Override
    public void close() {
        take().ifPresent(DeviceRenderer::close);
    }
}
