package spindrift.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.golden.compare.Verdict;
import spindrift.golden.review.Entry;
import spindrift.golden.review.Review;
import spindrift.golden.review.UserText;
import spindrift.golden.ruler.Reading;

/**
 * Builds the {@link Review} of a report's index, with notes and approve commands.
 *
 * @param flags the arguments that an approval from this report needs
 */
public record Reviews(ReportFolder folder, List<String> flags) {
    /**
     * Returns the review of a report.
     *
     * @param faults what is wrong with the run as a whole
     */
    public Review of(Report report, List<String> faults) {
        boolean whole = report.whole();
        List<Entry> entries =
                report.results().stream().map(result -> entryOf(result, whole)).toList();
        boolean prunes = report.results().stream().anyMatch(result -> isPrunable(result, whole));
        Optional<String> all = Optional.of(command(prunes, List.of(), report.results()))
                .filter(any ->
                        entries.stream().anyMatch(entry -> entry.approve().isPresent()));
        return new Review(entries, faults, all, report.skipped());
    }

    private static boolean isPrunable(CheckResult result, boolean whole) {
        return result.verdict() == Verdict.ORPHANED && whole && result.obstacle() == null;
    }

    private String command(boolean prunes, List<String> names, List<CheckResult> reviewed) {
        List<String> words = new ArrayList<>(List.of("spindrift", "approve"));
        words.addAll(flags);
        if (prunes) {
            words.add("--prune");
        }
        List<String> hash = List.of("--reviewed", ReviewHash.of(reviewed));
        boolean looksLikeFlag = names.stream().anyMatch(name -> name.startsWith("-"));
        (looksLikeFlag ? List.of(hash, List.of("--"), names) : List.of(names, hash)).forEach(words::addAll);
        return words.stream().map(UserText::shellWord).collect(Collectors.joining(" "));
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
        Optional.ofNullable(result.obstacle()).ifPresent(notes::add);
        boolean prunable = isPrunable(result, whole);
        boolean cures = prunable
                || (result.approvable()
                        && result.obstacle() == null
                        && !result.verdict().passes()
                        && result.verdict() != Verdict.OUT_OF_RANGE);
        String approve = command(prunable, List.of(name), List.of(result));
        return new Entry(
                name,
                result.verdict(),
                result.message(),
                Optional.ofNullable(result.score()),
                notes,
                folder.picturesOf(result),
                Optional.of(approve).filter(shown -> cures),
                result.masks());
    }
}
