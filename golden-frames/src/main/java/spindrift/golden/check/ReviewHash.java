package spindrift.golden.check;

import java.util.List;
import java.util.Optional;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.golden.baseline.GoldenId;

/** Hashes the pixels of results. An approve command carries the hash, so it cannot approve another report. */
final class ReviewHash {
    private static final int DIGITS = 16;

    @HashTag("Reviewed")
    private record Reviewed(GoldenId id, String baselineFamily, Optional<String> pixels) {}

    @HashTag("AllReviewed")
    private record AllReviewed(List<Reviewed> all) {}

    private ReviewHash() {}

    static String of(List<CheckResult> results) {
        List<Reviewed> all = results.stream()
                .map(result -> new Reviewed(
                        result.id(),
                        result.baselineFamily(),
                        Optional.ofNullable(result.rendering()).map(CheckResult.RenderInfo::pixels)))
                .toList();
        return Digest.of(new AllReviewed(all)).substring(0, DIGITS);
    }
}
