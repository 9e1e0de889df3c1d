package spindrift.golden.check;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import spindrift.golden.review.Review;

/**
 * The index of a report, which {@code approve} and {@code merge} read.
 *
 * @param shares one for each run that is merged into it
 * @param scripts empty in a report of release 0.1.0, as is {@code skipped}
 */
public record Report(
        int formatVersion,
        String workingDirectory,
        @JsonProperty("shares") List<Share> shares,
        List<CheckResult> results,
        List<CheckedScript> scripts,
        List<Review.Skipped> skipped) {
    static final int FORMAT_VERSION = 2;

    public Report {
        Objects.requireNonNull(workingDirectory, "workingDirectory");
        shares = List.copyOf(shares);
        results = List.copyOf(results);
        scripts = List.copyOf(Objects.requireNonNullElse(scripts, List.of()));
        skipped = List.copyOf(Objects.requireNonNullElse(skipped, List.of()));
    }

    /** Returns the index of a run that has not yet loaded its scripts. */
    static Report unstarted() {
        return new Report(
                FORMAT_VERSION, "", List.of(Share.of(List.of(), 1, 1, false)), List.of(), List.of(), List.of());
    }

    /** Whether it holds every golden frame of its scripts. */
    boolean whole() {
        return Share.gapsIn(shares).isEmpty() && shares.stream().noneMatch(Share::narrowed);
    }

    /** Returns the problems of the report as a whole. An unmerged shard may be empty, and needs no other shard. */
    public List<String> faults(boolean merged) {
        List<String> faults = new ArrayList<>(merged ? Share.gapsIn(shares) : List.of());
        if (shares.stream().allMatch(Share::isEmptySuite) || (merged && results.isEmpty())) {
            faults.add("Nothing was checked.");
        }
        return faults;
    }
}
