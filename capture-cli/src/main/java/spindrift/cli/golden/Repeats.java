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
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.gl.Device;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.stock.Stock;

/** Renders a script's golden frames again, each time in a fresh process, into a temporary folder. */
final class Repeats implements AutoCloseable {
    private final List<RenderJob> jobs = new ArrayList<>();
    private final Path folder;

    Repeats() {
        try {
            folder = Files.createTempDirectory("spindrift");
        } catch (IOException e) {
            throw FileFaults.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    void add(ScriptGoldens goldens, Device device, DeviceOptions options, Terminal terminal) {
        NavigableSet<Long> frames = goldens.marked().stream()
                .map(ScriptGoldens.Marked::frame)
                .collect(Collectors.toCollection(TreeSet::new));
        OutputPattern output = OutputPattern.parse(jobs.size() + "/#.png").within(folder);
        RenderJob job = goldens.sitting((each, footage) -> {}).job(frames, List.of(output));
        jobs.add(job);
        new LocalJob(job, LocalOptions.of(options.cacheFolder()), Reporter.SILENT)
                .run(options.workers(List.of(device), terminal));
    }

    List<Path> picturesOf(long frame) {
        return jobs.stream().map(job -> job.fileOf(job.outputs().get(0), frame)).toList();
    }

    @Override
    public void close() {
        Stock.delete(folder.toFile());
    }
}
