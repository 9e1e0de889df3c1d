package spindrift.golden.check;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.digest.Digest;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.review.ReviewFolder;

/**
 * The part of a suite that one run checks.
 *
 * @param suite a hash of the suite's frames and inputs, which is the same for every shard of one check
 * @param shard from 1 to the number of shards
 * @param narrowed whether the run was told to leave out frames that its scripts have
 * @param finished whether the run reached its end
 */
public record Share(
        String suite,
        @JsonProperty("shard") int shard,
        @JsonProperty("shards") int shards,
        boolean narrowed,
        boolean finished) {
    private record Suite(List<GoldenId> ids) {}

    private record SuiteInputs(String suite, List<String> inputs) {}

    /** Creates a shard. {@code ids} has all the frames of the check, including those of other shards. */
    public static Share of(List<GoldenId> ids, int shard, int shards, boolean narrowed) {
        return new Share(Digest.of(new Suite(ids)).substring(0, 16), shard, shards, narrowed, false);
    }

    /**
     * Adds inputs to the suite's hash, so that shards of different runs do not merge. An empty suite keeps its hash.
     *
     * @param inputs the hashes and settings that decide the verdicts, in the same order in every shard
     */
    public Share withInputs(List<String> inputs) {
        return isEmptySuite()
                ? this
                : new Share(
                        Digest.of(new SuiteInputs(suite, inputs)).substring(0, 16), shard, shards, narrowed, finished);
    }

    boolean isEmptySuite() {
        return suite.equals(of(List.of(), 1, 1, false).suite);
    }

    /** Returns this shard's part of a list. It is contiguous, since nearby frames share cached work. */
    public <T> List<T> pick(List<T> all) {
        return all.subList((int) ((shard - 1L) * all.size() / shards), (int) ((long) shard * all.size() / shards));
    }

    Share ended() {
        return new Share(suite, shard, shards, narrowed, true);
    }

    /** Returns a sentence for each shard that is missing from a list, or did not finish. */
    static List<String> gapsIn(List<Share> shares) {
        return shares.stream()
                .flatMap(share -> IntStream.rangeClosed(1, share.shards)
                        .mapToObj(shard -> new Share(share.suite, shard, share.shards, share.narrowed, true)))
                .distinct()
                .filter(wanted -> !shares.contains(wanted))
                .map(
                        gap -> gap.shards == 1
                                ? ReviewFolder.UNFINISHED
                                : "Shard " + gap.shard + "/" + gap.shards
                                        + " is missing, did not finish, or is from a run with other scripts, baselines, flags or build.")
                .distinct()
                .toList();
    }
}
