package spindrift.cli.command;

import java.util.List;
import java.util.function.LongPredicate;
import spindrift.cli.terminal.Delivery;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.cli.terminal.Units;
import spindrift.engine.gl.Device;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.Outlook;
import spindrift.farm.local.WorkerCrew;

/** Reports what a render would do, for {@code --dry-run}. */
final class DryRun {
    private static final int LONGEST_LIST = 400;

    private DryRun() {}

    static int report(Rendering rendering, LongPredicate watched) {
        Terminal terminal = rendering.terminal();
        RenderJob job = rendering.job();
        List<Device> devices = job.hasPictures()
                ? WorkerCrew.assign(rendering.devices(), rendering.workers(), terminal.reporter())
                : List.of();
        Outlook outlook = devices.isEmpty()
                ? Outlook.ofSound(job)
                : Outlook.of(job, devices.get(0), rendering.options(), watched, terminal.reporter());
        // Workers on one device share it.
        double seconds =
                outlook.seconds() / Math.max(devices.stream().distinct().count(), 1);
        String frames = outlook.frames().map(FrameList::toString).orElse("");
        String shown = frames.length() > LONGEST_LIST
                ? frames.substring(0, frames.lastIndexOf(',', LONGEST_LIST)) + ",..."
                : frames;
        List<String> lines = List.of(
                "Would render " + Units.counted(outlook.toRender(), "frame")
                        + (frames.isEmpty() ? "" : " (" + shown + ")") + ", and reuse " + outlook.reused() + ".",
                "That takes about " + Units.clock(seconds) + ", going by "
                        + (outlook.measured() ? "this device's earlier frames" : "two cores with no GPU")
                        + ", and writes about " + Units.bytes(outlook.bytes()) + ".");
        terminal.result(lines, keys -> {
            Delivery.of(
                            job,
                            0,
                            outlook.reused(),
                            devices.stream().map(Device::kind).distinct().toList())
                    .describe(keys, terminal.seconds());
            keys.put("dryRun", true)
                    .put("toRender", outlook.toRender())
                    .put("frames", frames)
                    .put("estimatedSeconds", seconds)
                    .put("estimatedBytes", outlook.bytes())
                    .put("measured", outlook.measured());
        });
        return ExitCode.DONE;
    }
}
