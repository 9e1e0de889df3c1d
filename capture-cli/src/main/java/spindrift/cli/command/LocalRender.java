package spindrift.cli.command;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongPredicate;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.terminal.JobSummary;
import spindrift.cli.terminal.Terminal;
import spindrift.cli.terminal.UnitFormat;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.FrameSink;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.local.WorkerTaskRunner;
import spindrift.film.source.FrameRenderer;

/** Runs a job on this machine with progress, for {@code render} and {@code still}. */
record LocalRender(Terminal terminal, RenderJob job, DeviceOptions device, LocalOptions options, OptionalInt workers) {
    /** The frames that a caller wants to see, and a factory for their sink, called once the device is known. */
    record Watch(LongPredicate frames, Function<Device, FrameSink> sink) {
        static final Watch NONE = new Watch(frame -> false, device -> FrameSink.of((number, frame) -> {}));
    }

    LocalJob.Outcome run(Watch watch) {
        terminal.onInterrupt(
                "Run the same command again" + (options.force() ? ", without --force," : "") + " to go on.");
        if (workers.isEmpty()
                && (device.choice() != DeviceChoice.DeviceType.ALL
                        || job.selection().count() == 1)) {
            try (FrameRenderer renderer = device.open(job.source().type(), terminal)) {
                return run(TaskRunner.of(renderer), "", watch);
            }
        }
        List<Device> devices = WorkerTaskRunner.assign(devices(), workers, terminal.reporter());
        TaskRunner runner = device.workers(devices, terminal);
        return run(runner, ", with " + UnitFormat.counted(devices.size(), "worker"), watch);
    }

    private LocalJob.Outcome run(TaskRunner runner, String by, Watch watch) {
        terminal.log(
                job.settings().size() + " at " + job.settings().quality().name().toLowerCase(Locale.ROOT)
                        + " quality on " + runner.device().renderer() + by);
        return new LocalJob(job, options, terminal.reporter())
                .run(runner, watch.frames, watch.sink.apply(runner.device()));
    }

    JobSummary summaryOf(LocalJob.Outcome outcome) {
        return JobSummary.of(
                        job,
                        outcome.rendered(),
                        outcome.reused(),
                        List.of(outcome.manifest().device()))
                .withNonFiniteFramesOf(outcome.manifest());
    }

    List<Device> devices() {
        return device.choice().pickAll(job.source().type().devices());
    }
}
