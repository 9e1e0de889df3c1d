package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.StoredJson;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.ReviewEntry;

/** The layout of a check's report folder. File names follow from frame ids, so the folder can be moved. */
public record ReportFolder(Path folder) {
    public Path actual(GoldenId id) {
        return id.file(folder, ".actual.png");
    }

    /** Returns the path of the baseline's copy, which is for a reviewer who has only the report. */
    Path expected(Baseline baseline) {
        return baseline.id().file(folder, baseline.suffix() + ".expected.png");
    }

    Path heatMap(GoldenId id) {
        return id.file(folder, ".heat.png");
    }

    /** Returns the expected image, the actual one and the heat map. */
    public List<Path> filesOf(Baseline baseline) {
        return List.of(expected(baseline), actual(baseline.id()), heatMap(baseline.id()));
    }

    /** Returns the images of a result that exist in the folder. */
    public ReviewEntry.Images imagesOf(CheckResult result) {
        List<Optional<Path>> held = filesOf(result.baseline()).stream()
                .map(file -> Optional.of(file).filter(Files::exists))
                .toList();
        return new ReviewEntry.Images(held.get(0), held.get(1), held.get(2));
    }

    ReportIndex read() {
        Path index = ReportWriter.indexIn(folder);
        if (!Files.exists(index)) {
            throw new BadInputException("There is no report of a check in " + folder
                    + ". Run 'spindrift check' first, or name the" + " report's folder with --report.");
        }
        return StoredJson.read(index, ReportIndex.class, ReportIndex.FORMAT_VERSION, "Run 'spindrift check' again.");
    }

    void write(ReportIndex report) {
        StoredJson.write(ReportWriter.indexIn(folder), report);
    }

    /** Writes the index of a run that has no results yet, so that a merge which includes it fails. */
    public void markUnstarted() {
        List<Shard> shards = List.of(Shard.of(List.of(), 1, 1, false));
        write(new ReportIndex(ReportIndex.FORMAT_VERSION, "", shards, List.of(), List.of(), List.of()));
    }
}
