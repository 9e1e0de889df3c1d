package spindrift.golden.review;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Builds a Markdown summary of a review, for a pull request. */
final class MarkdownSummary {
    /** The most rows in a table, since a comment on GitHub holds 65,536 characters. */
    private static final int MAX_ROWS = 40;

    /** Markup, and the marks that would make a link or an emoji of plain text. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_~|<>\\[\\]&#@$]|:(?=\\S)|(?<=www)\\.");

    private MarkdownSummary() {}

    static String of(Review review) {
        List<String> lines = new ArrayList<>(
                List.of("### Golden frames " + (review.passes() ? "pass" : "fail"), "", review.totals()));
        review.faults().forEach(fault -> lines.addAll(List.of("", "**" + escaped(fault.strip()) + "**")));
        List<ReviewEntry> failures = review.worstFirst().subList(0, (int) review.failed());
        if (!failures.isEmpty()) {
            lines.addAll(List.of("", "| Frame | Verdict | Why |", "| --- | --- | --- |"));
            failures.stream()
                    .limit(MAX_ROWS)
                    .forEach(entry -> lines.add("| " + escaped(entry.name()) + " | "
                            + entry.verdict().word() + " | "
                            + escaped(entry.sentences().collect(Collectors.joining(" "))) + " |"));
            lines.addAll(List.of(
                    "",
                    (failures.size() > MAX_ROWS ? "There are " + (failures.size() - MAX_ROWS) + " more. " : "")
                            + "Open `index.html` in the report to see them."));
            review.approveAll()
                    .ifPresent(command -> lines.addAll(List.of(
                            "",
                            "To accept them, download the report and run this, with `--report` naming its folder:",
                            "",
                            "    " + UserText.oneLine(command))));
        }
        if (!review.skipped().isEmpty()) {
            lines.addAll(List.of("", "| Skipped | Why |", "| --- | --- |"));
            review.skipped().stream()
                    .limit(MAX_ROWS)
                    .forEach(file -> lines.add("| " + escaped(file.path()) + " | " + escaped(file.reason()) + " |"));
            if (review.skipped().size() > MAX_ROWS) {
                lines.addAll(
                        List.of("", "`index.html` lists " + (review.skipped().size() - MAX_ROWS) + " more."));
            }
        }
        return String.join("\n", lines) + "\n";
    }

    /** Escapes markup as character references, which no Markdown dialect interprets. */
    private static String escaped(String text) {
        return MARKUP.matcher(UserText.oneLine(text))
                .replaceAll(mark -> "&#" + (int) mark.group().charAt(0) + ";");
    }
}
