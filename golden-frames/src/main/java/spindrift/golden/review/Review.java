package spindrift.golden.review;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;

/**
 * All the results of one run.
 *
 * @param faults what is wrong with the run as a whole, such as a shard that is missing
 * @param approveAll a command
 */
public record Review(List<Entry> entries, List<String> faults, Optional<String> approveAll) {
    private static final String PAGE = "index.html";
    private static final String JUNIT = "junit.xml";
    private static final String MARKDOWN = "summary.md";

    public long failed() {
        return entries.stream().filter(entry -> !entry.verdict().passes()).count();
    }

    public long passed() {
        return entries.size() - failed();
    }

    public boolean passes() {
        return failed() == 0 && faults.isEmpty();
    }

    public String tally() {
        return passed() + " passed, " + failed() + " failed.";
    }

    /** Failures first, and otherwise the most changed first. */
    List<Entry> worstFirst() {
        return entries.stream()
                .sorted(Comparator.comparing((Entry entry) -> entry.verdict().passes())
                        .thenComparing(entry -> -entry.score()
                                .map(score -> score.worstWindow().mean())
                                .orElse(1.0)))
                .toList();
    }

    public static Path pageIn(Path folder) {
        return folder.resolve(PAGE);
    }

    public static List<Path> filesIn(Path folder) {
        return Stream.of(PAGE, JUNIT, MARKDOWN).map(folder::resolve).toList();
    }

    public void write(Path folder) {
        write(pageIn(folder), HtmlPage.of(this, folder));
        write(folder.resolve(JUNIT), JunitXml.of(this));
        write(folder.resolve(MARKDOWN), Markdown.of(this));
    }

    private static void write(Path file, String text) {
        PartialFile.write(file, stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
