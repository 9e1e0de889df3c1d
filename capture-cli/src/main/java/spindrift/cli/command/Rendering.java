package spindrift.cli.command;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongPredicate;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.terminal.Delivery;
import spindrift.cli.terminal.Terminal;
import spindrift.cli.terminal.Units;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.gl.Device;
import spindrift.engine.gl.DeviceChoice;
import spindrift.engine.gl.GlContext;
import spindrift.farm.job.RenderJob;
import spindrift.farm.line.DeviceRenderer;
import spindrift.farm.local.Crew;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.WorkerCrew;

/** Runs a job on this machine with progress, for {@code render} and {@code still}. */
record Rendering(Terminal terminal, RenderJob job, DeviceOptions device, LocalOptions options, OptionalInt workers) {
    /** The frames that a caller wants to see, and a factory for their sink, called once the device is known. */
    record Watch(LongPredicate frames, Function<Device, FrameSink> sink) {
        static final Watch NONE = new Watch(frame -> false, device -> FrameSink.of((number, frame) -> {}));
    }

    LocalJob.Outcome run(Watch watch) {
        terminal.onInterrupt(
                "Run the same command again" + (options.force() ? ", without --force," : "") + " to go on.");
        if (workers.isEmpty()
                && (device.choice() != DeviceChoice.Kind.ALL || job.selection().count() == 1)) {
            try (DeviceRenderer renderer = device.open(terminal)) {
                return run(Crew.of(renderer), "", watch);
            }
        }
        List<Device> devices = WorkerCrew.assign(devices(), workers, terminal.reporter());
        Crew crew = device.workers(devices, terminal);
        return run(crew, ", with " + Units.counted(devices.size(), "worker"), watch);
    }

    private LocalJob.Outcome run(Crew crew, String by, Watch watch) {
        terminal.log(
                job.settings().size() + " at " + job.settings().quality().name().toLowerCase(Locale.ROOT)
                        + " quality on " + crew.device().renderer() + by);
        return new LocalJob(job, options, terminal.reporter()).run(crew, watch.frames, watch.sink.apply(crew.device()));
    }

    Delivery delivery(LocalJob.Outcome outcome) {
        return Delivery.of(
                        job,
                        outcome.rendered(),
                        outcome.reused(),
                        List.of(outcome.manifest().device()))
                .withFilledFramesOf(outcome.manifest());
    }

    List<Device> devices() {
        return device.choice().pickAll(GlContext.requireDevices());
    }
}
