package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.cli.terminal.Progress;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.output.OutputFormat;
import spindrift.engine.frame.FrameSink;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.DeviceRenderer;
import spindrift.farm.local.LocalRun;
import spindrift.farm.local.SoundFiles;

/**
 * Runs a job with progress, and words its result, for {@code render} and {@code still}.
 *
 * @param renderer empty where only sound is wanted
 */
record Rendering(Terminal terminal, RenderJob job, Optional<DeviceRenderer> renderer) {
    Rendering(Terminal terminal, RenderJob job, DeviceRenderer renderer) {
        this(terminal, job, Optional.of(renderer));
    }

    /** Sound files come last, so that a render that fails leaves an older video its own sound. */
    void run(List<FrameSink> extraSinks) {
        renderer.ifPresent(device -> renderFrames(device, extraSinks));
        int soundOutputs = job.outputs(OutputFormat.WAV).size();
        if (soundOutputs > 0) {
            Progress progress = terminal.progress(
                    "Writing sound", soundOutputs * job.selection().count());
            SoundFiles.write(job, progress::advance);
        }
    }

    private void renderFrames(DeviceRenderer device, List<FrameSink> extraSinks) {
        terminal.log(
                job.settings().size() + " at " + job.settings().quality().name().toLowerCase(Locale.ROOT)
                        + " quality on " + device.device().renderer());
        Progress progress = terminal.progress("Rendering", job.selection().count());
        LocalRun.run(job, device, extraSinks, (number, frame) -> {
            frame.firstNonFinite()
                    .ifPresent(pixel -> terminal.log("warning: Frame " + number + " has a NaN or infinite pixel at x "
                            + pixel.x() + ", y " + pixel.y() + "."));
            progress.advance();
        });
    }

    String summary() {
        long count = job.selection().count();
        return String.format(
                Locale.ROOT,
                "%s %d %s to %s in %.1f s.",
                renderer.isPresent() ? "Rendered" : "Wrote the sound of",
                count,
                count == 1 ? "frame" : "frames",
                String.join(", ", outputs()),
                terminal.seconds());
    }

    void describe(ObjectNode keys) {
        keys.put("rendered", renderer.isPresent() ? job.selection().count() : 0)
                .put("reused", 0)
                .put("seconds", terminal.seconds());
        ArrayNode devices = keys.putArray("devices");
        renderer.ifPresent(device -> devices.add(device.device().kind()));
        outputs().forEach(keys.putArray("outputs")::add);
    }

    /** Files by name, and a sequence by its pattern. */
    private List<String> outputs() {
        return job.outputs().stream()
                .flatMap(output -> output.numbered() && job.selection().count() > 1
                        ? Stream.of(output.toString())
                        : job.firstFiles(output).stream().map(Path::toString))
                .toList();
    }
}
