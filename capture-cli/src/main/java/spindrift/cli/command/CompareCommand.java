package spindrift.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.Judge;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.ErrorMap;
import spindrift.golden.flip.Flip;

/** Compares two pictures. */
@Command(
        name = "compare",
        description = "Compare two PNG files with FLIP.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = "  spindrift compare before.png after.png --heat-map heat.png")
final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "A.png", description = "The expected picture.")
    Path expected = Path.of("");

    @Parameters(index = "1", paramLabel = "B.png", description = "The actual picture.")
    Path actual = Path.of("");

    @Option(names = "--ppd", paramLabel = "N", description = "Pixels per degree of view. Default: 67.02.")
    double pixelsPerDegree = Flip.DEFAULT_PIXELS_PER_DEGREE;

    @Option(names = "--exact", description = "Fail on any difference at all.")
    boolean exact;

    @Option(names = "--heat-map", paramLabel = "OUT.png", description = "Write a picture of where they differ.")
    @Nullable
    Path heatMap;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Judge judge = new Judge(pixelsPerDegree, exact);
        Frame first = PngReader.read(expected);
        Comparison comparison = judge.compare(first, PngReader.read(actual));
        Verdict verdict = comparison.verdict();
        List<String> lines = new ArrayList<>(
                List.of((verdict.passes() ? "pass  " : "FAIL  ") + verdict.word(), comparison.message()));
        if (heatMap != null && comparison.score().isPresent()) {
            writeHeatMap(
                    heatMap,
                    comparison
                            .errors()
                            .map(ErrorMap::heatMap)
                            .orElseGet(() -> new Frame(first.size(), new byte[first.rgb().length])));
            lines.add("heat map: " + heatMap);
        }
        terminal.result(lines, keys -> {
            keys.put("identical", verdict == Verdict.IDENTICAL)
                    .put("pass", verdict.passes())
                    .put("verdict", verdict.word())
                    .put("message", comparison.message());
            CheckOutcome.describe(keys, comparison.score().orElse(null));
        });
        return ExitCode.ofCheck(verdict.passes());
    }

    private void writeHeatMap(Path file, Frame picture) throws IOException {
        if (Files.exists(file) && (Files.isSameFile(file, expected) || Files.isSameFile(file, actual))) {
            throw new BadInputException(
                    "The heat map would replace " + file + ", which is being compared. Give it another name.");
        }
        PngWriter.write(file, picture);
    }
}
