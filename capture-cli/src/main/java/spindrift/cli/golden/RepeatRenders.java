package spindrift.cli.golden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.terminal.Terminal;
import spindrift.core.device.Device;
import spindrift.core.file.FileFaults;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.prune.CachePruner;

/** Renders a script's golden frames again, each time in a fresh process, into a temporary folder. */
final class RepeatRenders implements AutoCloseable {
    private final List<RenderJob> jobs = new ArrayList<>();
    private final Path folder;

    RepeatRenders() {
        try {
            folder = Files.createTempDirectory("spindrift");
        } catch (IOException e) {
            throw FileFaults.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    void add(ScriptGoldens goldens, Device device, DeviceOptions options, Terminal terminal) {
        NavigableSet<Long> frames = goldens.goldens().stream()
                .map(ScriptGoldens.NumberedGolden::frame)
                .collect(Collectors.toCollection(TreeSet::new));
        OutputPattern output = OutputPattern.parse(jobs.size() + "/#.png").within(folder);
        RenderJob job = goldens.capture((each, window) -> {}).job(frames, List.of(output));
        jobs.add(job);
        new LocalJob(job, LocalOptions.of(options.cacheFolder()), Reporter.SILENT)
                .run(options.workers(List.of(device), terminal));
    }

    List<Path> picturesOf(long frame) {
        return jobs.stream().map(job -> job.fileOf(job.outputs().get(0), frame)).toList();
    }

    @Override
    public void close() {
        CachePruner.delete(folder.toFile());
    }
}
