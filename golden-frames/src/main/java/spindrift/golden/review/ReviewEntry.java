package spindrift.golden.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.criteria.Region;
import spindrift.golden.compare.FlipScore;
import spindrift.golden.compare.Verdict;

/**
 * One image's result, as a reviewer sees it.
 *
 * @param notes sentences that follow the message
 * @param images the image files, within the report's folder
 * @param approve a command that would make it pass
 * @param masks the regions that were not compared
 */
public record ReviewEntry(
        String name,
        Verdict verdict,
        String message,
        Optional<FlipScore> score,
        List<String> notes,
        Images images,
        Optional<String> approve,
        List<Region> masks) {
    /** The image files of a result, each of which may be absent. */
    public record Images(Optional<Path> expected, Optional<Path> actual, Optional<Path> heatMap) {
        public static final Images NONE = new Images(Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Returns the mean error of the worst window, or 1 if there is no score. */
    public double severity() {
        return score.map(found -> found.worstWindow().mean()).orElse(1.0);
    }

    public String headline() {
        return headline(name, verdict);
    }

    public static String headline(String name, Verdict verdict) {
        return (verdict.passes() ? "pass  " : "FAIL  ") + UserText.oneLine(name) + ": " + verdict.word();
    }

    /** Returns the message, followed by the notes. */
    public Stream<String> sentences() {
        return Stream.concat(Stream.of(message), notes.stream());
    }
}
