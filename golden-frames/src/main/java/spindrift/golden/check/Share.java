package spindrift.golden.check;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.digest.Digest;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.review.ReviewFolder;

/**
 * The part of a suite that one run checked.
 *
 * @param suite the same for every shard of one check, and different if its frames or inputs differ
 * @param shard from 1 to {@code shards}
 * @param narrowed whether it was told to leave out frames that its scripts have
 * @param finished whether it ran to its end
 */
public record Share(String suite, int shard, int shards, boolean narrowed, boolean finished) {
    private record Suite(List<GoldenId> ids) {}

    private record SuiteInputs(String suite, List<String> inputs) {}

    /** Of all the frames of a check, in every shard. */
    public static Share of(List<GoldenId> ids, int shard, int shards, boolean narrowed) {
        return new Share(Digest.of(new Suite(ids)).substring(0, 16), shard, shards, narrowed, false);
    }

    /**
     * Ties it to what decides the verdicts, so that shards of different runs do not make a whole. An empty suite stays so.
     *
     * @param inputs hashes and settings, in the same order in every shard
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

    /** This shard's part of them. It is one stretch, since frames that are near share islands and bakes. */
    public <T> List<T> pick(List<T> all) {
        return all.subList((int) ((shard - 1L) * all.size() / shards), (int) ((long) shard * all.size() / shards));
    }

    Share ended() {
        return new Share(suite, shard, shards, narrowed, true);
    }

    /** A sentence for each shard that is not among these, or did not finish. */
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
