package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import spindrift.cli.terminal.Progress;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.frame.FrameSink;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.DeviceRenderer;
import spindrift.farm.local.LocalRun;

/** Runs a job with progress, and words its result, for {@code render} and {@code still}. */
record Rendering(Terminal terminal, RenderJob job, DeviceRenderer renderer) {
    void run(List<FrameSink> extraSinks) {
        terminal.log(
                job.settings().size() + " at " + job.settings().quality().name().toLowerCase(Locale.ROOT)
                        + " quality on " + renderer.device().renderer());
        Progress progress = terminal.progress("Rendering", job.selection().count());
        LocalRun.run(job, renderer, extraSinks, (number, frame) -> {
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
                "Rendered %d %s to %s in %.1f s.",
                count,
                count == 1 ? "frame" : "frames",
                String.join(", ", outputs()),
                terminal.seconds());
    }

    void describe(ObjectNode keys) {
        keys.put("rendered", job.selection().count()).put("reused", 0).put("seconds", terminal.seconds());
        keys.putArray("devices").add(renderer.device().kind());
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
