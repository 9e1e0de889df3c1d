package spindrift.golden.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.file.PartialFile;
import spindrift.engine.error.BadInputException;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.StoredJson;
import spindrift.golden.compare.Verdict;

/** Where a check leaves its results. It can be moved to another machine: files are named after frames, not listed. */
public record ReportFolder(Path folder) {
    private static final int FORMAT_VERSION = 1;

    /** The report's index. */
    record Index(int formatVersion, String workingDirectory, List<CheckResult> results) {
        Index {
            Objects.requireNonNull(workingDirectory, "workingDirectory");
            results = List.copyOf(results);
        }
    }

    public Path actual(GoldenId id) {
        return id.file(folder, ".actual.png");
    }

    /** A copy of the baseline, for someone who has only the report. */
    Path expected(GoldenId id) {
        return id.file(folder, ".expected.png");
    }

    Path heatMap(GoldenId id) {
        return id.file(folder, ".heat.png");
    }

    /** Empty where there was nothing to show: equal pictures, or none to compare. */
    public Optional<Path> heatMapOf(CheckResult result) {
        boolean drawn = result.verdict() == Verdict.CHANGED || result.verdict() == Verdict.WITHIN_TOLERANCE;
        return drawn ? Optional.of(heatMap(result.id())) : Optional.empty();
    }

    private Path indexFile() {
        return folder.resolve("golden-report.json");
    }

    Index read() {
        if (!Files.exists(indexFile())) {
            throw new BadInputException("There is no report in " + folder + ". Run 'spindrift check' first, or name the"
                    + " report's folder with --report.");
        }
        return StoredJson.read(indexFile(), Index.class, FORMAT_VERSION, "Run 'spindrift check' again.");
    }

    void write(Path workingDirectory, List<CheckResult> results) {
        StoredJson.write(indexFile(), new Index(FORMAT_VERSION, workingDirectory.toString(), results));
    }

    /** Empties the report, so that nothing stale can be approved. Files that no check wrote are left alone. */
    void reset(Path workingDirectory) {
        PartialFile.prepare(indexFile());
        List<CheckResult> earlier = earlierResults();
        write(workingDirectory, List.of());
        for (CheckResult result : earlier) {
            for (Path file : List.of(actual(result.id()), expected(result.id()), heatMap(result.id()))) {
                try {
                    Files.deleteIfExists(file);
                } catch (IOException e) {
                    throw FileFaults.writing(file, e);
                }
            }
        }
    }

    private List<CheckResult> earlierResults() {
        try {
            return read().results();
        } catch (BadInputException e) {
            return List.of();
        }
    }
}
