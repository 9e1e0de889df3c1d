package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.cli.terminal.ExitCode;
import spindrift.golden.check.CheckResult;
import spindrift.golden.check.ReportFolder;
import spindrift.golden.compare.Score;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.Region;

/** Words the results of {@code check} and {@code render --check}. */
record CheckOutcome(GoldenOptions folders, List<CheckResult> results) {
    static String headline(CheckResult result) {
        return (result.verdict().passes() ? "pass  " : "FAIL  ") + result.id().name() + ": "
                + result.verdict().word();
    }

    int exitCode() {
        return ExitCode.ofCheck(failed() == 0);
    }

    private long failed() {
        return results.stream().filter(result -> !result.verdict().passes()).count();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (CheckResult result : results) {
            lines.add(headline(result));
            details(result).forEach(detail -> lines.add("      " + detail));
        }
        lines.add((results.size() - failed()) + " passed, " + failed() + " failed.");
        return lines;
    }

    private List<String> details(CheckResult result) {
        List<String> details = new ArrayList<>();
        if (result.verdict() != Verdict.IDENTICAL) {
            details.add(result.message());
            details.addAll(result.changes());
        }
        if (!result.verdict().passes()) {
            details.add("expected: " + result.baseline());
            details.add("actual:   " + folders.reportFolder().actual(result.id()));
            folders.reportFolder().heatMapOf(result).ifPresent(file -> details.add("heat map: " + file));
            approveCommand(result).ifPresent(command -> details.add("to accept it: " + command));
        }
        return details;
    }

    private Optional<String> approveCommand(CheckResult result) {
        return result.verdict().passes() || result.verdict() == Verdict.NON_FINITE
                ? Optional.empty()
                : Optional.of(folders.approveCommand(result.id().name()));
    }

    void describe(ObjectNode keys) {
        ReportFolder report = folders.reportFolder();
        keys.put("passed", results.size() - failed()).put("failed", failed());
        ArrayNode rows = keys.putArray("results");
        for (CheckResult result : results) {
            ObjectNode row = rows.addObject()
                    .put("name", result.id().name())
                    .put("verdict", result.verdict().word())
                    .put("pass", result.verdict().passes())
                    .put("message", result.message())
                    .put("expected", result.baseline().toString())
                    .put("actual", report.actual(result.id()).toString())
                    .put("heatMap", report.heatMapOf(result).map(Path::toString).orElse(null))
                    .put("approve", approveCommand(result).orElse(null));
            describe(row, result.score());
            result.changes().forEach(row.putArray("changes")::add);
        }
    }

    static void describe(ObjectNode keys, @Nullable Score score) {
        if (score == null) {
            keys.putNull("mean").putNull("max").putNull("worstWindow");
            return;
        }
        Region window = score.worstWindow();
        keys.put("mean", score.mean())
                .put("max", score.max())
                .putObject("worstWindow")
                .put("x", window.x())
                .put("y", window.y())
                .put("width", window.width())
                .put("height", window.height())
                .put("mean", window.mean());
    }
}
