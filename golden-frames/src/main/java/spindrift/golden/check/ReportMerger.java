package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.core.file.PartialFile;
import spindrift.golden.review.ReportWriter;

/** Joins reports, such as those of the shards of one check. */
public final class ReportMerger {
    private ReportMerger() {}

    /** Copies several reports' images into one folder, and writes their index. {@code files} is its guard. */
    public static ReportIndex merge(List<ReportFolder> parts, ReportWriter into, FileGuard files) {
        Map<ReportFolder, ReportIndex> reports = new LinkedHashMap<>();
        parts.forEach(part -> reports.put(part, part.read()));
        ReportFolder sum = new ReportFolder(into.folder());
        Map<Path, ReportFolder> owners = new HashMap<>();
        Map<Path, Path> sources = new LinkedHashMap<>();
        reports.forEach((part, report) -> report.results().forEach(result -> {
            ReportFolder other = owners.put(sum.expected(result.baseline()), part);
            if (other != null) {
                throw new BadInputException(other.folder() + " and " + part.folder() + " both have "
                        + result.id().name() + ". Merge only reports of different frames.");
            }
            for (Path file : part.filesOf(result.baseline())) {
                if (Files.exists(file)) {
                    files.reads(file);
                    sources.put(sum.folder().resolve(part.folder().relativize(file)), file);
                }
            }
        }));
        into.clear(sources.keySet());
        sources.forEach((file, source) -> into.writeImage(file, to -> PartialFile.copy(source, to)));
        Collection<ReportIndex> all = reports.values();
        ReportIndex merged = new ReportIndex(
                ReportIndex.FORMAT_VERSION,
                all.stream()
                        .map(ReportIndex::workingDirectory)
                        .filter(path -> !path.isEmpty())
                        .findFirst()
                        .orElse(""),
                joined(all, ReportIndex::shards),
                joined(all, ReportIndex::results),
                joined(all, ReportIndex::scripts),
                joined(all, ReportIndex::skipped));
        sum.write(merged);
        return merged;
    }

    private static <T> List<T> joined(Collection<ReportIndex> reports, Function<ReportIndex, List<T>> part) {
        return reports.stream().map(part).flatMap(List::stream).distinct().toList();
    }
}
