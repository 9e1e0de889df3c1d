package spindrift.cli.golden;

import com.google.common.collect.Iterables;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.core.criteria.Criteria;
import spindrift.core.criteria.FlipLimits;
import spindrift.core.criteria.Region;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.Frame;
import spindrift.core.task.Cancellation;
import spindrift.encoder.file.PngLayout;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PictureReader;
import spindrift.encoder.image.PngWriter;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.FlipScore;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.ErrorMap;
import spindrift.golden.flip.Flip;
import spindrift.golden.pairs.MediaComparator;
import spindrift.golden.pairs.MediaKind;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.Review;
import spindrift.golden.review.ReviewEntry;
import spindrift.golden.review.UserText;

/** The {@code compare} command, which compares two images, videos or folders. */
@Command(
        name = "compare",
        description = "Compare two images, two videos, or two folders of them, with FLIP.",
        footer = {
            "  spindrift compare before.png after.png --heat-map heat.png",
            "  spindrift compare approved/ screenshots/ --mask clock=0.9,0,1,0.05 --report report"
        })
public final class CompareCommand extends TerminalCommand implements ReportingCommand {
    private static final int MAX_LISTED = 50;

    private final FileGuard files = new FileGuard();

    @Parameters(index = "0", paramLabel = "A", description = "What is expected.")
    Path expected = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "What is found.")
    Path actual = Path.of("");

    @Option(names = "--ppd", paramLabel = "N", description = "Pixels per degree of view. Default: 67.02.")
    double pixelsPerDegree = Flip.DEFAULT_PIXELS_PER_DEGREE;

    @Option(names = "--exact", description = "Fail on any difference at all.")
    boolean exact;

    @Option(names = "--mean", paramLabel = "E", description = "The limit on the mean error. Default: ${DEFAULT-VALUE}.")
    double mean = FlipLimits.DEFAULT.mean();

    @Option(
            names = "--window",
            paramLabel = "E",
            description = "The limit on the worst window's. Default: ${DEFAULT-VALUE}.")
    double window = FlipLimits.DEFAULT.window();

    @Option(names = "--max", paramLabel = "E", description = "The limit on any pixel's. Default: ${DEFAULT-VALUE}.")
    double max = FlipLimits.DEFAULT.max();

    @Option(names = "--mask", paramLabel = "L,T,R,B", description = "A region to leave out, in shares of the picture.")
    List<Region> masks = new ArrayList<>();

    @Option(names = "--heat-map", paramLabel = "OUT.png", description = "Write where two pictures differ.")
    @Nullable
    Path heatMap;

    @Option(names = "--report", paramLabel = "DIR", description = "Write a page to review, JUnit XML and Markdown.")
    @Nullable
    Path report;

    @Override
    public Optional<ReportWriter> openReport() {
        // After a parse error, either path may be missing.
        List<Path> inputs = Stream.of(expected, actual)
                .filter(path -> !path.toString().isEmpty())
                .toList();
        inputs.forEach(files::reads);
        if (report == null) {
            return Optional.empty();
        }
        if (Files.isDirectory(report) && files.isInput(report)) {
            BadInputException refusal =
                    new BadInputException("The report would go into a folder that is being compared. Name another.");
            ReportWriter.invalidate(report, files, refusal);
            throw refusal;
        }
        return Optional.of(ReportWriter.open(report, files));
    }

    @Override
    public Integer call() {
        Optional<ReportWriter> folder = openReport();
        return folder.isPresent() ? folder.get().run(() -> compare(folder)) : compare(folder);
    }

    private int compare(Optional<ReportWriter> folder) {
        Stream.of(expected, actual).filter(path -> !Files.exists(path)).forEach(path -> {
            throw FileFaults.reading(path, new NoSuchFileException(path.toString()));
        });
        MediaKind kind = MediaKind.of(expected);
        if (kind != MediaKind.of(actual)) {
            throw new BadInputException(expected + " and " + actual
                    + " are not of one kind. Give two still images, two videos or animations, or two folders.");
        }
        if (heatMap != null && kind != MediaKind.IMAGE) {
            throw new BadInputException("--heat-map is for two pictures. Use --report, which has one for each pair.");
        }
        Criteria criteria = new Criteria(new FlipLimits(mean, window, max), masks, List.of());
        MediaComparator pairs = new MediaComparator(
                new ImageComparator(pixelsPerDegree, exact), criteria, folder, files, Cancellation::check);
        return switch (kind) {
            case IMAGE -> compareImages(pairs);
            case FOLDER -> printReview(pairs.folders(expected, actual), folder);
            case VIDEO -> printReview(pairs.videos(expected, actual), folder);
        };
    }

    private int compareImages(MediaComparator pairs) {
        String name = String.valueOf(actual.getFileName());
        if (heatMap != null) {
            files.writes(heatMap, "a heat map", PngLayout::isOurs);
            PartialFile.prepare(heatMap);
            // The old heat map must not outlast a run that makes none.
            Path old = FileGuard.realPath(heatMap);
            FileFaults.write(heatMap, () -> Files.deleteIfExists(old));
        }
        pairs.prepareReport(List.of(name));
        Picture first = PictureReader.read(expected);
        Picture second = PictureReader.read(actual);
        double startS = terminal.seconds();
        Comparison comparison = pairs.comparator().compare(first, second, pairs.criteria());
        double seconds = Math.round(1000 * (terminal.seconds() - startS)) / 1000.0;
        ReviewEntry entry = pairs.entryOf(name, comparison, expected, actual);
        Verdict verdict = comparison.verdict();
        List<String> lines = new ArrayList<>(List.of(
                (verdict.passes() ? "pass  " : "FAIL  ") + verdict.word(), UserText.oneLine(comparison.message())));
        if (heatMap != null && comparison.score().isPresent()) {
            Frame black = new Frame(first.frame().size(), new byte[first.frame().rgb().length]);
            PngWriter.write(heatMap, comparison.errors().map(ErrorMap::heatMap).orElse(black));
            lines.add("heat map: " + heatMap);
        }
        publish(new Review(List.of(entry), List.of(), Optional.empty(), List.of()), pairs.report(), lines);
        terminal.result(
                lines,
                keys -> CheckOutcome.describe(
                        keys.put("identical", verdict == Verdict.IDENTICAL).put("seconds", seconds), entry));
        return ExitCode.ofCheck(verdict.passes());
    }

    private int printReview(Review review, Optional<ReportWriter> folder) {
        List<ReviewEntry> entries = review.entries();
        List<String> lines = new ArrayList<>(review.faults());
        for (ReviewEntry entry : Iterables.limit(review.failures(), MAX_LISTED)) {
            lines.addAll(List.of(entry.headline(), "      " + UserText.oneLine(entry.message())));
        }
        if (review.failed() > MAX_LISTED) {
            lines.add((review.failed() - MAX_LISTED) + " more failed. --json and --report list them all.");
        }
        review.skipped().forEach(file -> lines.add(file.line()));
        publish(review, folder, lines);
        lines.add(review.totals());
        List<FlipScore> scores =
                entries.stream().flatMap(entry -> entry.score().stream()).toList();
        terminal.result(lines, keys -> {
            boolean identical = entries.stream().allMatch(entry -> entry.verdict() == Verdict.IDENTICAL);
            keys.put("identical", identical && review.passes()).putNull("mean").putNull("max");
            scores.stream().mapToDouble(FlipScore::mean).average().ifPresent(value -> keys.put("mean", value));
            scores.stream().mapToDouble(FlipScore::max).max().ifPresent(value -> keys.put("max", value));
            CheckOutcome.describe(keys, review);
        });
        return ExitCode.ofCheck(review.passes());
    }

    private static void publish(Review review, Optional<ReportWriter> folder, List<String> lines) {
        if (folder.isPresent()) {
            folder.get().publish(review);
            lines.add("report: " + Review.pageIn(folder.get().folder()));
        }
    }
}
