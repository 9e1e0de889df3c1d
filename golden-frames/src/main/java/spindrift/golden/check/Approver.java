package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.encoder.image.PngReader;
import spindrift.engine.digest.Sha256;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.compare.Verdict;

/** Promotes a report's frames to baselines, without rendering. If any chosen frame is unfit, nothing is changed. */
public final class Approver {
    /**
     * What is to be approved.
     *
     * @param prefixes of names; none means all
     * @param folder where baselines go, in place of where the check looked for them
     * @param forFamily whether to give the device's family baselines of its own
     * @param prune whether to delete the orphans among them
     */
    public record Request(List<String> prefixes, Optional<Path> folder, boolean forFamily, boolean prune) {}

    /** What became of a chosen frame. */
    public enum Fate {
        WRITTEN,
        /** The baseline had these pixels already. */
        UNCHANGED,
        PRUNED,
        /** An orphan, which was not to be pruned. */
        LEFT
    }

    /** One chosen frame. */
    public record Approval(String name, Path baseline, Fate fate) {}

    private final ReportFolder report;
    private final Path workingDirectory;

    public Approver(ReportFolder report, Path workingDirectory) {
        this.report = report;
        this.workingDirectory = workingDirectory;
    }

    public List<Approval> approve(Request request) {
        Report index = report.read();
        if (index.results().isEmpty()) {
            throw new BadInputException(
                    "The report in " + report.folder() + " has no frames. Run 'spindrift check' again.");
        }
        if (request.prune && !index.whole()) {
            throw new BadInputException("The report in " + report.folder()
                    + " is partial, so nothing is pruned from it. Check the scripts whole, or merge every shard.");
        }
        List<Supplier<Approval>> steps = choose(index.results(), request.prefixes).stream()
                .distinct()
                .map(result -> prepare(result, index, request))
                .toList();
        return steps.stream().map(Supplier::get).toList();
    }

    /** Finds every fault now, and changes nothing until the result is asked. */
    private Supplier<Approval> prepare(CheckResult result, Report index, Request request) {
        Optional<Path> root = rootOf(result, index);
        Path folder = request.folder
                .or(() -> root.map(found -> found.resolve(result.baselines())))
                .orElseThrow(() -> new BadInputException(
                        "The report is of " + result.script() + ", which is not here, so its baselines cannot be found."
                                + " Run approve from the folder that check ran in, or give --baselines."));
        CheckResult.Rendering made = result.rendering();
        String name = result.id().name();
        if (made == null) {
            Baseline orphan = new Baseline(folder, result.id(), result.baselineFamily());
            return () -> {
                if (request.prune) {
                    orphan.delete();
                }
                return new Approval(name, orphan.picture(), request.prune ? Fate.PRUNED : Fate.LEFT);
            };
        }
        Baseline baseline =
                new Baseline(folder, result.id(), request.forFamily ? made.family() : result.baselineFamily());
        // Read again below, so that only one frame is in memory at a time.
        frameOf(result, made);
        return () -> {
            boolean written = baseline.store(
                    frameOf(result, made), made.provenance(), root.map(found -> found.resolve(result.script())));
            return new Approval(name, baseline.picture(), written ? Fate.WRITTEN : Fate.UNCHANGED);
        };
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
                    .filter(result -> Orphans.composed(result.id().name() + "/").startsWith(Orphans.composed(start)))
                    .toList();
            if (!found.isEmpty() && !prefix.isEmpty()) {
                return found;
            }
        }
        throw new BadInputException(
                "No frame of the report has a name that starts with '" + prefix + "'. Its frames are "
                        + results.stream().map(result -> result.id().name()).collect(Collectors.joining(", ")) + ".");
    }

    private Frame frameOf(CheckResult result, CheckResult.Rendering made) {
        if (!result.approvable()) {
            throw new BadInputException(result.id().name()
                    + (result.verdict() == Verdict.NON_FINITE ? " has NaN or infinite pixels" : " differs from itself")
                    + ", so it cannot be a baseline. Name the other frames to approve them.");
        }
        Path file = report.actual(result.id());
        Frame frame = PngReader.read(file);
        if (!Sha256.of(frame.rgb()).equals(made.pixels())) {
            throw new BadInputException(file + " is not the picture that was checked. Run 'spindrift check' again.");
        }
        return frame;
    }

    /** The script shows whose checkout the report's paths count from: this one, or the check's own. */
    private Optional<Path> rootOf(CheckResult result, Report index) {
        Path script = Path.of(result.script());
        return Stream.of(workingDirectory, Path.of(index.workingDirectory()))
                .skip(script.isAbsolute() ? 1 : 0)
                .filter(root -> Files.exists(root.resolve(script)))
                .findFirst();
    }
}
