package spindrift.cli.golden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.criteria.Criteria;
import spindrift.engine.criteria.Limits;
import spindrift.engine.criteria.Region;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.farm.job.Interrupts;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.Judge;
import spindrift.golden.compare.Score;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.ErrorMap;
import spindrift.golden.flip.Flip;
import spindrift.golden.pairs.Pairs;
import spindrift.golden.review.Entry;
import spindrift.golden.review.Review;

/** Compares two pictures, folders or videos. */
@Command(
        name = "compare",
        description = "Compare two PNG files, two folders of them, or two videos, with FLIP.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  spindrift compare before.png after.png --heat-map heat.png",
            "  spindrift compare approved/ screenshots/ --mask clock=0.9,0,1,0.05 --report report"
        })
public final class CompareCommand implements Callable<Integer> {
    private static final int MOST_LISTED = 50;

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "A", description = "What is expected.")
    Path expected = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "What is found.")
    Path actual = Path.of("");

    @Option(names = "--ppd", paramLabel = "N", description = "Pixels per degree of view. Default: 67.02.")
    double pixelsPerDegree = Flip.DEFAULT_PIXELS_PER_DEGREE;

    @Option(names = "--exact", description = "Fail on any difference at all.")
    boolean exact;

    @Option(names = "--mean", paramLabel = "E", description = "The limit on the mean error. Default: ${DEFAULT-VALUE}.")
    double mean = Limits.USUAL.mean();

    @Option(
            names = "--window",
            paramLabel = "E",
            description = "The limit on the worst window's. Default: ${DEFAULT-VALUE}.")
    double window = Limits.USUAL.window();

    @Option(names = "--max", paramLabel = "E", description = "The limit on any pixel's. Default: ${DEFAULT-VALUE}.")
    double max = Limits.USUAL.max();

    @Option(names = "--mask", paramLabel = "L,T,R,B", description = "A region to leave out, in shares of the picture.")
    List<Region> masks = new ArrayList<>();

    @Option(names = "--heat-map", paramLabel = "OUT.png", description = "Write where two pictures differ.")
    @Nullable
    Path heatMap;

    @Option(names = "--report", paramLabel = "DIR", description = "Write a page to review, JUnit XML and Markdown.")
    @Nullable
    Path report;

    public CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    private enum Kind {
        PICTURE,
        FOLDER,
        VIDEO;

        static Kind of(Path path) {
            if (Files.isDirectory(path)) {
                return FOLDER;
            }
            return path.toString().matches("(?is).*\\.(mp4|m4v|mov|mkv|webm|avi)") ? VIDEO : PICTURE;
        }
    }

    @Override
    public Integer call() throws IOException {
        Stream.of(expected, actual).filter(path -> !Files.exists(path)).forEach(path -> {
            throw FileFaults.reading(path, new NoSuchFileException(path.toString()));
        });
        Kind kind = Kind.of(expected);
        if (kind != Kind.of(actual)) {
            throw new BadInputException(expected + " and " + actual
                    + " are not of one kind. Give two PNG files, two folders or two videos.");
        }
        if (heatMap != null && kind != Kind.PICTURE) {
            throw new BadInputException("--heat-map is for two pictures. Use --report, which has one for each pair.");
        }
        if (report != null
                && Stream.of(expected, actual)
                        .anyMatch(path -> ScriptFolders.whole(path)
                                .equals(ScriptFolders.whole(Objects.requireNonNull(report))))) {
            throw new BadInputException("The report would go into a folder that is being compared. Name another.");
        }
        Criteria criteria = new Criteria(new Limits(mean, window, max), masks, List.of());
        Pairs pairs =
                new Pairs(new Judge(pixelsPerDegree, exact), criteria, Optional.ofNullable(report), Interrupts::check);
        return switch (kind) {
            case PICTURE -> pictures(pairs);
            case FOLDER -> many(pairs.folders(expected, actual));
            case VIDEO -> many(pairs.videos(expected, actual));
        };
    }

    private int pictures(Pairs pairs) throws IOException {
        Picture first = PngReader.picture(expected);
        Picture second = PngReader.picture(actual);
        double startS = terminal.seconds();
        Comparison comparison = pairs.judge().compare(first, second, pairs.criteria());
        double seconds = Math.round(1000 * (terminal.seconds() - startS)) / 1000.0;
        Entry entry = pairs.entryOf(String.valueOf(actual.getFileName()), comparison, expected, actual);
        Verdict verdict = comparison.verdict();
        List<String> lines = new ArrayList<>(
                List.of((verdict.passes() ? "pass  " : "FAIL  ") + verdict.word(), comparison.message()));
        if (heatMap != null && comparison.score().isPresent()) {
            writeHeatMap(
                    heatMap,
                    comparison
                            .errors()
                            .map(ErrorMap::heatMap)
                            .orElseGet(() -> new Frame(
                                    first.frame().size(), new byte[first.frame().rgb().length])));
            lines.add("heat map: " + heatMap);
        }
        publish(new Review(List.of(entry), List.of(), Optional.empty()), lines);
        terminal.result(
                lines,
                keys -> CheckOutcome.describe(
                        keys.put("identical", verdict == Verdict.IDENTICAL).put("seconds", seconds), entry));
        return ExitCode.ofCheck(verdict.passes());
    }

    private int many(List<Entry> entries) {
        Review review =
                new Review(entries, entries.isEmpty() ? List.of("Nothing was compared.") : List.of(), Optional.empty());
        List<String> lines = new ArrayList<>(review.faults());
        entries.stream()
                .filter(entry -> !entry.verdict().passes())
                .limit(MOST_LISTED)
                .forEach(entry -> lines.addAll(List.of(entry.headline(), "      " + entry.message())));
        publish(review, lines);
        lines.add(review.tally());
        List<Score> scores =
                entries.stream().flatMap(entry -> entry.score().stream()).toList();
        terminal.result(lines, keys -> {
            keys.put(
                    "identical",
                    review.passes() && entries.stream().allMatch(entry -> entry.verdict() == Verdict.IDENTICAL));
            keys.putNull("mean").putNull("max");
            scores.stream().mapToDouble(Score::mean).average().ifPresent(value -> keys.put("mean", value));
            scores.stream().mapToDouble(Score::max).max().ifPresent(value -> keys.put("max", value));
            CheckOutcome.describe(keys, review);
        });
        return ExitCode.ofCheck(review.passes());
    }

    private void publish(Review review, List<String> lines) {
        if (report != null) {
            review.write(report);
            lines.add("report: " + Review.pageIn(report));
        }
    }

    private void writeHeatMap(Path file, Frame picture) throws IOException {
        if (Files.exists(file) && (Files.isSameFile(file, expected) || Files.isSameFile(file, actual))) {
            throw new BadInputException(
                    "The heat map would replace " + file + ", which is being compared. Give it another name.");
        }
        PngWriter.write(file, picture);
    }
}
