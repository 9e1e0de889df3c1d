package spindrift.cli.previs;

import java.util.HashMap;
import java.util.Map;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.terminal.Terminal;
import spindrift.core.frame.Frame;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.FrameSources;
import spindrift.film.source.FrameState;
import spindrift.studio.storyboard.DraftRenderer;
import spindrift.world.source.DeviceRenderer;
import spindrift.world.source.WorldSourceType;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Adapts renderers to the studio's interface. Each opens when it is first needed. Use and close it on one thread. */
final class DeviceDraftRenderer implements DraftRenderer, AutoCloseable {
    private final DeviceOptions device;
    private final Terminal terminal;
    private final Map<FrameSourceType, FrameRenderer> open = new HashMap<>();
    private Runnable checkpoint = () -> {};

    DeviceDraftRenderer(DeviceOptions device, Terminal terminal) {
        this.device = device;
        this.terminal = terminal;
    }

    @Override
    public Frame render(FrameSource source, FrameState state, RenderSettings settings, Runnable check) {
        if (state instanceof WorldState world) {
            return world().submit(world, settings, check).await();
        }
        checkpoint = check;
        try {
            return FrameSources.submit(source, state, settings, this::rendererOf)
                    .await();
        } finally {
            checkpoint = () -> {};
        }
    }

    @Override
    public void warmUpFoam(SceneSnapshot sample) {
        world().replayFoam(sample);
    }

    private DeviceRenderer world() {
        return (DeviceRenderer) rendererOf(new WorldSourceType());
    }

    private FrameRenderer rendererOf(FrameSourceType type) {
        TaskListener shown = DeviceOptions.watcher(terminal);
        TaskListener tasks = TaskListener.withWarnings(
                description -> shown.begin(description).andThen(share -> {
                    if (share < 1) {
                        checkpoint.run();
                    }
                }),
                shown::warn);
        return open.computeIfAbsent(type, unopened -> type.openRenderer(device.choice(), device.cacheFolder(), tasks));
    }

    @Override
    public void close() {
        open.values().forEach(FrameRenderer::close);
    }
}
