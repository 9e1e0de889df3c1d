package spindrift.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import spindrift.golden.compare.Verdict;
import spindrift.golden.review.Entry;
import spindrift.golden.review.Review;
import spindrift.golden.ruler.Reading;

/**
 * Turns a report into what a reviewer sees.
 *
 * @param command how an approval from this report starts, ready for a shell
 */
public record Reviews(ReportFolder folder, String command) {
    private static final Pattern SHELL_SAFE = Pattern.compile("[\\w./=+:@-]+");

    public static String quoted(String word) {
        return SHELL_SAFE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Writes it too. */
    public Review publish(Report report, boolean merged) {
        boolean whole = report.whole();
        List<Entry> entries =
                report.results().stream().map(result -> entryOf(result, whole)).toList();
        boolean orphans = report.results().stream().anyMatch(result -> result.verdict() == Verdict.ORPHANED);
        Optional<String> all = Optional.of(command + (orphans && whole ? " --prune" : ""))
                .filter(any ->
                        entries.stream().anyMatch(entry -> entry.approve().isPresent()));
        Review review = new Review(entries, report.faults(merged), all);
        review.write(folder.folder());
        return review;
    }

    private Entry entryOf(CheckResult result, boolean whole) {
        String name = result.id().name();
        List<String> notes = new ArrayList<>(result.changes());
        result.readings().stream()
                .filter(reading -> !reading.passes())
                .map(Reading::sentence)
                .forEach(notes::add);
        if (!result.baselineFamily().isEmpty()) {
            notes.add("The baseline is that of the device family '" + result.baselineFamily() + "'.");
        }
        boolean prunable = result.verdict() == Verdict.ORPHANED && whole;
        boolean cures = prunable
                || (result.approvable() && !result.verdict().passes() && result.verdict() != Verdict.OUT_OF_RANGE);
        String approve = command + (prunable ? " --prune" : "") + (name.startsWith("-") ? " -- " : " ") + quoted(name);
        return new Entry(
                name,
                result.verdict(),
                result.message(),
                Optional.ofNullable(result.score()),
                notes,
                folder.picturesOf(result),
                Optional.of(approve).filter(shown -> cures));
    }
}
