package spindrift.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A report's index.
 *
 * @param shares one for each run that is in it
 */
public record Report(int formatVersion, String workingDirectory, List<Share> shares, List<CheckResult> results) {
    static final int FORMAT_VERSION = 2;

    public Report {
        Objects.requireNonNull(workingDirectory, "workingDirectory");
        shares = List.copyOf(shares);
        results = List.copyOf(results);
    }

    /** Whether it holds every golden frame of its scripts. */
    boolean whole() {
        return Share.gapsIn(shares).isEmpty() && shares.stream().noneMatch(Share::narrowed);
    }

    /** What is wrong with it as a whole. One shard alone may be empty, and lacks no other. */
    public List<String> faults(boolean merged) {
        List<String> faults = new ArrayList<>(merged ? Share.gapsIn(shares) : List.of());
        boolean emptySuite = shares.stream()
                .allMatch(share ->
                        share.suite().equals(Share.of(List.of(), 1, 1, false).suite()));
        if (emptySuite || (merged && results.isEmpty())) {
            faults.add("Nothing was checked.");
        }
        return faults;
    }
}
