package spindrift.golden.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.file.PartialFile;
import spindrift.engine.error.BadInputException;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.StoredJson;
import spindrift.golden.review.Entry;
import spindrift.golden.review.Review;

/** Where a check leaves its results. It can be moved to another machine: files are named after frames, not listed. */
public record ReportFolder(Path folder) {
    public Path actual(GoldenId id) {
        return id.file(folder, ".actual.png");
    }

    /** A copy of the baseline, for someone who has only the report. */
    Path expected(Baseline baseline) {
        return baseline.id().file(folder, baseline.suffix() + ".expected.png");
    }

    Path heatMap(GoldenId id) {
        return id.file(folder, ".heat.png");
    }

    private List<Path> filesOf(CheckResult result) {
        return List.of(expected(result.baseline()), actual(result.id()), heatMap(result.id()));
    }

    /** Those that it holds. */
    public Entry.Pictures picturesOf(CheckResult result) {
        List<Optional<Path>> held = filesOf(result).stream()
                .map(file -> Optional.of(file).filter(Files::exists))
                .toList();
        return new Entry.Pictures(held.get(0), held.get(1), held.get(2));
    }

    private Path indexFile() {
        return folder.resolve("golden-report.json");
    }

    Report read() {
        if (!Files.exists(indexFile())) {
            throw new BadInputException("There is no report in " + folder + ". Run 'spindrift check' first, or name the"
                    + " report's folder with --report.");
        }
        return StoredJson.read(indexFile(), Report.class, Report.FORMAT_VERSION, "Run 'spindrift check' again.");
    }

    void write(Report report) {
        StoredJson.write(indexFile(), report);
    }

    /** Empties the report, so that nothing stale can be approved. Files that no check wrote are left alone. */
    void reset(Report empty) {
        PartialFile.prepare(indexFile());
        List<Path> stale = Stream.concat(
                        earlierResults().stream().flatMap(result -> filesOf(result).stream()),
                        Review.filesIn(folder).stream())
                .toList();
        write(empty);
        for (Path file : stale) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw FileFaults.writing(file, e);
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

    /** Replaces this report with the sum of others, such as the shards of one check. */
    public Report merge(List<ReportFolder> parts) {
        Map<Path, ReportFolder> owners = new HashMap<>();
        Map<ReportFolder, Report> reports = new LinkedHashMap<>();
        for (ReportFolder part : parts) {
            if (part.folder
                    .toAbsolutePath()
                    .normalize()
                    .equals(folder.toAbsolutePath().normalize())) {
                throw new BadInputException(
                        folder + " cannot be merged into itself. Name another folder with --report.");
            }
            reports.put(part, part.read());
        }
        reports.forEach((part, report) -> report.results().forEach(result -> {
            ReportFolder other = owners.put(expected(result.baseline()), part);
            if (other != null) {
                throw new BadInputException(other.folder + " and " + part.folder + " both have "
                        + result.id().name() + ". Merge only reports of different frames.");
            }
        }));
        String workingDirectory = reports.values().iterator().next().workingDirectory();
        reset(new Report(Report.FORMAT_VERSION, workingDirectory, List.of(), List.of()));
        reports.forEach((part, report) -> report.results().stream()
                .flatMap(result -> part.filesOf(result).stream())
                .filter(Files::exists)
                .forEach(file -> PartialFile.copy(file, folder.resolve(part.folder.relativize(file)))));
        Report sum = new Report(
                Report.FORMAT_VERSION,
                workingDirectory,
                reports.values().stream()
                        .flatMap(report -> report.shares().stream())
                        .toList(),
                reports.values().stream()
                        .flatMap(report -> report.results().stream())
                        .toList());
        write(sum);
        return sum;
    }
}
