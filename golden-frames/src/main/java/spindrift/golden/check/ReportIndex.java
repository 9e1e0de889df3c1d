package spindrift.golden.check;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import spindrift.golden.review.Review;

/**
 * The index of a report, which {@code approve} and {@code merge} read.
 *
 * @param shards one for each run that is merged into it
 * @param scripts empty in a report of release 0.1.0, as is {@code skipped}
 */
public record ReportIndex(
        int formatVersion,
        String workingDirectory,
        @JsonProperty("shares") List<Shard> shards,
        List<CheckResult> results,
        List<CheckedScript> scripts,
        List<Review.Skipped> skipped) {
    static final int FORMAT_VERSION = 2;

    public ReportIndex {
        Objects.requireNonNull(workingDirectory, "workingDirectory");
        shards = List.copyOf(shards);
        results = List.copyOf(results);
        scripts = List.copyOf(Objects.requireNonNullElse(scripts, List.of()));
        skipped = List.copyOf(Objects.requireNonNullElse(skipped, List.of()));
    }

    /** Whether it holds every golden frame of its scripts. */
    boolean isComplete() {
        return Shard.gapsIn(shards).isEmpty() && shards.stream().noneMatch(Shard::narrowed);
    }

    /** Returns the problems of the report as a whole. An unmerged shard may be empty, and needs no other shard. */
    public List<String> faults(boolean merged) {
        List<String> faults = new ArrayList<>(merged ? Shard.gapsIn(shards) : List.of());
        if (shards.stream().allMatch(Shard::isEmptySuite) || (merged && results.isEmpty())) {
            faults.add("Nothing was checked.");
        }
        return faults;
    }
}
