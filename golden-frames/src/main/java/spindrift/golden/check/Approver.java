package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.PngReader;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.golden.baseline.Baselines;
import spindrift.golden.compare.Verdict;

/** Promotes a report's frames to baselines, without rendering. If any chosen frame is unfit, none is promoted. */
public final class Approver {
    /**
     * One chosen frame.
     *
     * @param written false if the baseline had these pixels already
     */
    public record Approval(String name, Path baseline, boolean written) {}

    private final ReportFolder report;
    private final Path workingDirectory;

    public Approver(ReportFolder report, Path workingDirectory) {
        this.report = report;
        this.workingDirectory = workingDirectory;
    }

    /**
     * Returns what became of each chosen frame.
     *
     * @param prefixes of the names to approve; none means all
     * @param folder where baselines go, in place of where the check looked for them
     */
    public List<Approval> approve(List<String> prefixes, Optional<Path> folder) {
        ReportFolder.Index index = report.read();
        if (index.results().isEmpty()) {
            throw new BadInputException(
                    "The report in " + report.folder() + " has no frames. Run 'spindrift check' again.");
        }
        Map<CheckResult, Baselines> chosen = new LinkedHashMap<>();
        for (CheckResult result : choose(index.results(), prefixes)) {
            // Read again below, so that only one frame is in memory at a time.
            frameOf(result);
            chosen.put(result, new Baselines(folder.orElseGet(() -> baselinesOf(result, index))));
        }
        chosen.forEach((result, baselines) -> PartialFile.prepare(baselines.picture(result.id())));
        List<Approval> approvals = new ArrayList<>();
        chosen.forEach((result, baselines) -> approvals.add(new Approval(
                result.id().name(),
                baselines.picture(result.id()),
                baselines.store(result.id(), frameOf(result), result.rendered()))));
        return approvals;
    }

    private static List<CheckResult> choose(List<CheckResult> results, List<String> prefixes) {
        return prefixes.isEmpty()
                ? results
                : prefixes.stream()
                        .flatMap(prefix -> matching(results, prefix).stream())
                        .toList();
    }

    /** Whole parts of a name come first, so that {@code cove} does not also approve {@code cove-night}. */
    private static List<CheckResult> matching(List<CheckResult> results, String prefix) {
        for (String start : List.of(prefix + "/", prefix)) {
            List<CheckResult> found = results.stream()
                    .filter(result -> composed(result.id().name() + "/").startsWith(composed(start)))
                    .toList();
            if (!found.isEmpty() && !prefix.isEmpty()) {
                return found;
            }
        }
        throw new BadInputException(
                "No frame of the report has a name that starts with '" + prefix + "'. Its frames are "
                        + results.stream().map(result -> result.id().name()).collect(Collectors.joining(", ")) + ".");
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private Frame frameOf(CheckResult result) {
        if (result.verdict() == Verdict.NON_FINITE) {
            throw new BadInputException(result.id().name() + " has NaN or infinite pixels, so it cannot be a baseline."
                    + " Name the other frames to approve them.");
        }
        Path file = report.actual(result.id());
        Frame frame = PngReader.read(file);
        if (!CheckResult.hash(frame).equals(result.pixels())) {
            throw new BadInputException(file + " is not the picture that was checked. Run 'spindrift check' again.");
        }
        return frame;
    }

    /** The script shows whose checkout the report's paths count from: this one, or the check's own. */
    private Path baselinesOf(CheckResult result, ReportFolder.Index index) {
        Path script = Path.of(result.script());
        Path checkedFrom = Path.of(index.workingDirectory());
        if (!script.isAbsolute() && Files.exists(workingDirectory.resolve(script))) {
            return workingDirectory.resolve(result.baselines());
        }
        if (Files.exists(checkedFrom.resolve(script))) {
            return checkedFrom.resolve(result.baselines());
        }
        throw new BadInputException(
                "The report is of " + script + ", which is not here, so its baselines cannot be found."
                        + " Run approve from the folder that check ran in, or give --baselines.");
    }
}
