package spindrift.cli.previs;

import spindrift.cli.options.DeviceOptions;
import spindrift.cli.terminal.Terminal;
import spindrift.core.frame.Frame;
import spindrift.core.frame.RenderSettings;
import spindrift.studio.storyboard.DraftRenderer;
import spindrift.world.source.DeviceRenderer;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Adapts a device's renderer to the studio's interface. Use and close it on the thread that opened it. */
final class DeviceDraftRenderer implements DraftRenderer, AutoCloseable {
    private final DeviceRenderer renderer;

    DeviceDraftRenderer(DeviceOptions device, Terminal terminal) {
        renderer = device.open(terminal);
    }

    @Override
    public Frame render(WorldState state, RenderSettings settings, Runnable checkpoint) {
        return renderer.submit(state, settings, checkpoint).await();
    }

    @Override
    public void warmUpFoam(SceneSnapshot sample) {
        renderer.replayFoam(sample);
    }

    @Override
    public void close() {
        renderer.close();
    }
}
