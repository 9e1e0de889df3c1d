package spindrift.golden.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.engine.criteria.Region;
import spindrift.golden.compare.Score;
import spindrift.golden.compare.Verdict;

/**
 * One image's result, as a reviewer sees it.
 *
 * @param notes sentences that follow the message
 * @param pictures the image files, within the report's folder
 * @param approve a command that would make it pass
 * @param masks the regions that were not compared
 */
public record Entry(
        String name,
        Verdict verdict,
        String message,
        Optional<Score> score,
        List<String> notes,
        Pictures pictures,
        Optional<String> approve,
        List<Region> masks) {
    /** Makes the result of a comparison without masks. */
    public Entry(
            String name,
            Verdict verdict,
            String message,
            Optional<Score> score,
            List<String> notes,
            Pictures pictures,
            Optional<String> approve) {
        this(name, verdict, message, score, notes, pictures, approve, List.of());
    }

    /** The image files of a result, each of which may be absent. */
    public record Pictures(Optional<Path> expected, Optional<Path> actual, Optional<Path> heatMap) {
        public static final Pictures NONE = new Pictures(Optional.empty(), Optional.empty(), Optional.empty());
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
