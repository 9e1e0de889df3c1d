package spindrift.golden.check;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.core.error.BadInputException;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.review.ReportWriter;

/**
 * The part of a suite that one run checks.
 *
 * @param suite a hash of the suite's frames and inputs, which is the same for every shard of one check
 * @param number from 1 to the number of shards
 * @param narrowed whether the run was told to leave out frames that its scripts have
 * @param finished whether the run reached its end
 */
public record Shard(
        String suite,
        @JsonProperty("shard") int number,
        @JsonProperty("shards") int count,
        boolean narrowed,
        boolean finished) {
    private static final Pattern TEXT = Pattern.compile("(\\d{1,4})/(\\d{1,4})");

    @HashTag("Suite")
    private record SuiteIds(List<GoldenId> ids) {}

    @HashTag("SuiteInputs")
    private record SuiteInputs(String suite, List<String> inputs) {}

    /** Creates a shard. {@code ids} has all the frames of the check, including those of other shards. */
    public static Shard of(List<GoldenId> ids, int number, int count, boolean narrowed) {
        return new Shard(Digest.of(new SuiteIds(ids)).substring(0, 16), number, count, narrowed, false);
    }

    /** Creates the shard that text such as {@code 2/4} names. */
    public static Shard parse(String text, List<GoldenId> ids, boolean narrowed) {
        Matcher parts = TEXT.matcher(text);
        int number = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        if (number < 1 || number > Integer.parseInt(parts.group(2))) {
            throw new BadInputException("'" + text + "' is not a shard. Write it like 2/4, counting from 1.");
        }
        return of(ids, number, Integer.parseInt(parts.group(2)), narrowed);
    }

    /**
     * Adds inputs to the suite's hash, so that shards of different runs do not merge. An empty suite keeps its hash.
     *
     * @param inputs the hashes and settings that decide the verdicts, in the same order in every shard
     */
    public Shard withInputs(List<String> inputs) {
        return isEmptySuite()
                ? this
                : new Shard(
                        Digest.of(new SuiteInputs(suite, inputs)).substring(0, 16), number, count, narrowed, finished);
    }

    boolean isEmptySuite() {
        return suite.equals(of(List.of(), 1, 1, false).suite);
    }

    /** Returns this shard's part of a list. It is contiguous, since nearby frames share cached work. */
    public <T> List<T> pick(List<T> all) {
        return all.subList((int) ((number - 1L) * all.size() / count), (int) ((long) number * all.size() / count));
    }

    Shard asFinished() {
        return new Shard(suite, number, count, narrowed, true);
    }

    /** Returns a sentence for each shard that is missing from a list, or did not finish. */
    static List<String> gapsIn(List<Shard> shards) {
        return shards.stream()
                .flatMap(shard -> IntStream.rangeClosed(1, shard.count)
                        .mapToObj(number -> new Shard(shard.suite, number, shard.count, shard.narrowed, true)))
                .distinct()
                .filter(wanted -> !shards.contains(wanted))
                .map(Shard::gapSentence)
                .distinct()
                .toList();
    }

    private String gapSentence() {
        String causes = "is missing, did not finish, or is from a run with other scripts, baselines, flags or build.";
        return count == 1 ? ReportWriter.UNFINISHED : "Shard " + number + "/" + count + " " + causes;
    }
}
