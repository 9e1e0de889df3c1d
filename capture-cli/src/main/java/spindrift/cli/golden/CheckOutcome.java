package spindrift.cli.golden;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.golden.check.CheckResult;
import spindrift.golden.check.ReportIndex;
import spindrift.golden.compare.Verdict;
import spindrift.golden.review.Review;
import spindrift.golden.review.ReviewEntry;
import spindrift.golden.review.UserText;
import spindrift.golden.run.CheckRun;

/** Formats the results of {@code check}, {@code merge} and {@code render --check} as text and JSON. */
public record CheckOutcome(ReportIndex report, Review review, Path folder) {
    public CheckOutcome(CheckRun.Published published) {
        this(published.index(), published.review(), published.folder());
    }

    public int exitCode() {
        return ExitCode.ofCheck(review.passes());
    }

    int print(Terminal terminal) {
        terminal.result(lines(), this::describe);
        return exitCode();
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int index = 0; index < review.entries().size(); index++) {
            ReviewEntry entry = review.entries().get(index);
            lines.add(entry.headline());
            details(entry, report.results().get(index)).forEach(detail -> lines.add("      " + detail));
        }
        review.skipped().forEach(file -> lines.add(file.line()));
        lines.addAll(review.faults());
        if (!review.passes()) {
            lines.add("report: " + Review.pageIn(folder));
        }
        lines.add(review.totals());
        return lines.stream().map(UserText::oneLine).toList();
    }

    private static List<String> details(ReviewEntry entry, CheckResult result) {
        List<String> details = new ArrayList<>(
                entry.verdict() == Verdict.IDENTICAL
                        ? List.of()
                        : entry.sentences().toList());
        if (!entry.verdict().passes()) {
            details.add("expected: " + result.baseline().picture());
            entry.images().actual().ifPresent(file -> details.add("actual:   " + file));
            entry.images().heatMap().ifPresent(file -> details.add("heat map: " + file));
            entry.approve().ifPresent(command -> details.add("to accept it: " + command));
        }
        return details;
    }

    public void describe(ObjectNode keys) {
        describe(keys.put("report", Review.pageIn(folder).toString()), review);
        for (int index = 0; index < report.results().size(); index++) {
            CheckResult result = report.results().get(index);
            ObjectNode row = keys.withObject("/results/" + index)
                    .put("expected", result.baseline().picture().toString())
                    .put("approve", review.entries().get(index).approve().orElse(null));
            result.changes().forEach(row.putArray("changes")::add);
            ArrayNode readings = row.putArray("readings");
            result.measurements()
                    .forEach(measurement -> readings.addObject()
                            .put("region", measurement.region())
                            .put("ruler", measurement.metric())
                            .put("value", measurement.value())
                            .put("low", measurement.low())
                            .put("high", measurement.high())
                            .put("pass", measurement.passes()));
        }
    }

    /** Adds the JSON keys that are shared with {@code compare}. */
    static void describe(ObjectNode keys, Review review) {
        keys.put("pass", review.passes()).put("passed", review.passed()).put("failed", review.failed());
        review.faults().forEach(keys.putArray("faults")::add);
        keys.putPOJO("skipped", review.skipped());
        ArrayNode rows = keys.putArray("results");
        for (ReviewEntry entry : review.entries()) {
            ReviewEntry.Images images = entry.images();
            describe(rows.addObject().put("name", entry.name()), entry)
                    .put("expected", images.expected().map(Path::toString).orElse(null))
                    .put("actual", images.actual().map(Path::toString).orElse(null))
                    .put("heatMap", images.heatMap().map(Path::toString).orElse(null));
        }
    }

    static ObjectNode describe(ObjectNode keys, ReviewEntry entry) {
        keys.put("verdict", entry.verdict().word())
                .put("pass", entry.verdict().passes())
                .put("message", entry.message());
        keys.putNull("mean").putNull("max").putNull("worstWindow");
        entry.score()
                .ifPresent(score -> keys.put("mean", score.mean())
                        .put("max", score.max())
                        .putPOJO("worstWindow", score.worstWindow()));
        return keys;
    }
}
