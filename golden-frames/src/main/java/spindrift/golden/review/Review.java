package spindrift.golden.review;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * All the results of one run, as a reviewer sees them.
 *
 * @param faults what is wrong with the run as a whole, such as a shard that is missing
 * @param approveAll the command that approves every entry
 * @param skipped the files that were found and not checked
 */
public record Review(
        List<ReviewEntry> entries, List<String> faults, Optional<String> approveAll, List<Skipped> skipped) {
    /** A file that was found and not checked, with a sentence that says why. */
    public record Skipped(String path, String reason) {
        public Skipped {
            Objects.requireNonNull(path, "path");
            Objects.requireNonNull(reason, "reason");
        }

        /** Returns its line in a command's output. */
        public String line() {
            return UserText.oneLine("skip  " + path + ": " + reason);
        }
    }

    static Review failure(String fault) {
        return new Review(List.of(), List.of(fault), Optional.empty(), List.of());
    }

    public List<ReviewEntry> failures() {
        return entries.stream().filter(entry -> !entry.verdict().passes()).toList();
    }

    public long failed() {
        return failures().size();
    }

    public long passed() {
        return entries.size() - failed();
    }

    public boolean passes() {
        return failed() == 0 && faults.isEmpty();
    }

    public String totals() {
        return passed() + " passed, " + failed() + " failed."
                + (skipped.isEmpty()
                        ? ""
                        : " " + skipped.size() + (skipped.size() == 1 ? " file" : " files") + " skipped.");
    }

    /** Returns the entries with failures first, each group with the most changed first. */
    List<ReviewEntry> worstFirst() {
        Comparator<ReviewEntry> failuresFirst =
                Comparator.comparing(entry -> entry.verdict().passes());
        return entries.stream()
                .sorted(failuresFirst.thenComparing(entry -> -entry.severity()))
                .toList();
    }

    public static Path pageIn(Path folder) {
        return ReportFile.PAGE.in(folder);
    }
}
