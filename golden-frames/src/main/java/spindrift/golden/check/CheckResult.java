package spindrift.golden.check;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.engine.frame.Frame;
import spindrift.golden.baseline.Baselines;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.compare.Score;
import spindrift.golden.compare.Verdict;

/**
 * One golden frame's line in a report.
 *
 * @param script relative to the check's working directory if it lies within it, and so is {@code baselines}
 * @param pixels the SHA-256 of what was rendered
 * @param approved what made the baseline, if that is on record
 */
public record CheckResult(
        GoldenId id,
        Verdict verdict,
        String message,
        @Nullable Score score,
        String script,
        String baselines,
        String pixels,
        Provenance rendered,
        @Nullable Provenance approved) {
    public CheckResult {
        Stream.of(id, verdict, message, script, baselines, pixels, rendered).forEach(Objects::requireNonNull);
    }

    public Path baseline() {
        return new Baselines(Path.of(baselines)).picture(id);
    }

    /** What differs between the making of the baseline and of this frame. */
    public List<String> changes() {
        if (approved != null) {
            return rendered.changesSince(approved);
        }
        return verdict == Verdict.CHANGED
                ? List.of("The baseline's .json file is missing or damaged, so what made it is unknown.")
                : List.of();
    }

    static String hash(Frame frame) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(frame.rgb()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
