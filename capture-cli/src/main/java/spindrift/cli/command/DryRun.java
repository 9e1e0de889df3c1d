package spindrift.cli.command;

import java.util.List;
import java.util.function.LongPredicate;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.JobSummary;
import spindrift.cli.terminal.Terminal;
import spindrift.cli.terminal.UnitFormat;
import spindrift.core.device.Device;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.JobEstimate;
import spindrift.farm.local.WorkerTaskRunner;
import spindrift.film.timeline.FrameList;

/** Reports what a render would do, for {@code --dry-run}. */
final class DryRun {
    private static final int LONGEST_LIST = 400;

    private DryRun() {}

    static int report(LocalRender localRender, LongPredicate watched) {
        Terminal terminal = localRender.terminal();
        RenderJob job = localRender.job();
        List<Device> devices = job.needsRendering()
                ? WorkerTaskRunner.assign(localRender.devices(), localRender.workers(), terminal.reporter())
                : List.of();
        JobEstimate estimate = devices.isEmpty()
                ? JobEstimate.ofSound(job)
                : JobEstimate.of(job, devices.get(0), localRender.options(), watched, terminal.reporter());
        // Workers on one device share it.
        double seconds =
                estimate.seconds() / Math.max(devices.stream().distinct().count(), 1);
        String frames = estimate.frames().map(FrameList::toString).orElse("");
        String shown = frames.length() > LONGEST_LIST
                ? frames.substring(0, frames.lastIndexOf(',', LONGEST_LIST)) + ",..."
                : frames;
        List<String> lines = List.of(
                "Would render " + UnitFormat.counted(estimate.toRender(), "frame")
                        + (frames.isEmpty() ? "" : " (" + shown + ")") + ", and reuse " + estimate.reused() + ".",
                "That takes about " + UnitFormat.clock(seconds) + ", going by "
                        + (estimate.measured() ? "this device's earlier frames" : "two cores with no GPU")
                        + ", and writes about " + UnitFormat.bytes(estimate.bytes()) + ".");
        terminal.result(lines, keys -> {
            JobSummary.of(
                            job,
                            0,
                            estimate.reused(),
                            devices.stream().map(Device::kind).distinct().toList())
                    .describe(keys, terminal.seconds());
            keys.put("dryRun", true)
                    .put("toRender", estimate.toRender())
                    .put("frames", frames)
                    .put("estimatedSeconds", seconds)
                    .put("estimatedBytes", estimate.bytes())
                    .put("measured", estimate.measured());
        });
        return ExitCode.DONE;
    }
}
