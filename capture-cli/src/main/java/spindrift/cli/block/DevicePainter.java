package spindrift.cli.block;

import spindrift.cli.options.DeviceOptions;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.RenderSettings;
import spindrift.farm.line.DeviceRenderer;
import spindrift.studio.board.Painter;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldState;

/** Adapts a device's renderer to the studio's interface. Use and close it on the thread that opened it. */
final class DevicePainter implements Painter, AutoCloseable {
    private final DeviceRenderer renderer;

    DevicePainter(DeviceOptions device, Terminal terminal) {
        renderer = device.open(terminal);
    }

    @Override
    public Frame paint(WorldState state, RenderSettings settings, Runnable checkpoint) {
        return renderer.submit(state, settings, checkpoint).await();
    }

    @Override
    public void rehearse(Sample sample) {
        renderer.rehearse(sample);
    }

    @Override
    public void close() {
        renderer.close();
    }
}
