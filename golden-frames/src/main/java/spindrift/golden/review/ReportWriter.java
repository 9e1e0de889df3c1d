package spindrift.golden.review;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.file.PartialFile;
import spindrift.encoder.image.PngWriter;
import spindrift.golden.compare.Comparison;

/**
 * Writes one run's report into a folder, for {@code check}, {@code merge} and {@code compare}. It replaces and deletes only
 * files that Spindrift wrote, and never an input. From {@link #open} until {@link #publish}, the report there fails.
 */
public final class ReportWriter {
    /** The message in the report of a run that is still going, or was killed. */
    public static final String UNFINISHED = "The check did not finish.";

    private final Path folder;
    private final FileGuard files;
    private final ReportImages images;
    private final Set<Path> reserved = new HashSet<>();
    private boolean cleared;

    private ReportWriter(Path folder, FileGuard files) {
        this.folder = folder;
        this.files = files;
        images = new ReportImages(folder);
    }

    /**
     * Replaces the old report's verdict with a failure. Call it before anything else that can fail.
     *
     * @param files the command's guard, with whatever inputs are known so far
     */
    public static ReportWriter open(Path folder, FileGuard files) {
        ReportWriter report = new ReportWriter(folder, files);
        try {
            Stream.of(ReportFile.values()).forEach(report::requireReplaceable);
        } catch (BadInputException refusal) {
            report.invalidate(failure(refusal));
            throw refusal;
        }
        PartialFile.prepare(ReportFile.PAGE.in(folder));
        report.images.save();
        FileFaults.delete(indexIn(folder));
        report.publish(Review.failure(UNFINISHED));
        return report;
    }

    /** Marks any existing report in a folder as failing, without creating one. For a folder that must not be used. */
    public static void invalidate(Path folder, FileGuard files, BadInputException reason) {
        new ReportWriter(folder, files).invalidate(failure(reason));
    }

    private void invalidate(Review failure) {
        List<ReportFile> ours = Stream.of(ReportFile.values())
                .filter(file -> file.isOursIn(folder) && !files.isInput(file.in(folder)))
                .toList();
        if (!ours.isEmpty() && !Files.exists(ReportFile.IMAGE_LIST.in(folder), LinkOption.NOFOLLOW_LINKS)) {
            images.save();
        }
        ours.forEach(file -> write(file, failure));
    }

    private void write(ReportFile file, Review review) {
        switch (file) {
            case INDEX -> FileFaults.delete(file.in(folder));
            case JUNIT -> writeText(file, JunitXml.of(review));
            case MARKDOWN -> writeText(file, MarkdownSummary.of(review));
            case PAGE -> writeText(file, HtmlPage.of(review, folder));
            case IMAGE_LIST -> {}
        }
    }

    private void writeText(ReportFile file, String text) {
        PartialFile.write(file.in(folder), stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    private void requireReplaceable(ReportFile kind) {
        Path file = kind.in(folder);
        requireNoInput(file);
        if (holdsSomething(file) && !kind.isOursIn(folder)) {
            throw foreign(file);
        }
    }

    private static boolean holdsSomething(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? file.toFile().length() > 0
                : Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private void requireNoInput(Path file) {
        if (files.isInput(file)) {
            throw new BadInputException("The report would replace " + file
                    + ", which this command reads. Name another folder with --report.");
        }
    }

    private static BadInputException foreign(Path file) {
        return new BadInputException(file + " exists, and is not part of a report that Spindrift wrote. Move it away,"
                + " or name another folder with --report.");
    }

    public Path folder() {
        return folder;
    }

    /** Returns where a check keeps its results. Opening a folder deletes this file. */
    public static Path indexIn(Path folder) {
        return ReportFile.INDEX.in(folder);
    }

    /** Returns the images that the old report still has here. */
    public synchronized List<Path> oldImages() {
        return cleared ? List.of() : images.unchanged();
    }

    /**
     * Deletes the old report's images, and checks that some new ones can be written. Declare every input to the guard first.
     *
     * @param planned the images that this run may write, as far as they are known
     */
    public synchronized void clear(Collection<Path> planned) {
        List<Path> old = oldImages();
        old.forEach(this::requireNoInput);
        old.forEach(FileFaults::delete);
        if (!cleared) {
            images.clear();
            cleared = true;
        }
        List<Path> fresh = planned.stream().filter(reserved::add).toList();
        fresh.forEach(this::requireNoInput);
        List<Path> taken = fresh.stream().filter(ReportWriter::holdsSomething).toList();
        for (Path file : taken) {
            if (!LegacyReportImages.isLeftover(file)) {
                throw foreign(file);
            }
        }
        taken.forEach(FileFaults::delete);
        fresh.forEach(files::replaces);
    }

    /**
     * Writes an image of the report.
     *
     * @param file within the folder
     * @param writer writes the image to the path that it is given, or leaves that file empty
     * @return the file, unless the writer left it empty
     */
    public synchronized Optional<Path> writeImage(Path file, Consumer<Path> writer) {
        clear(List.of(file));
        try (PartialFile partial = PartialFile.create(file)) {
            writer.accept(partial.path());
            if (!holdsSomething(partial.path())) {
                return Optional.empty();
            }
            images.add(file, partial.path());
            partial.publish();
            return Optional.of(file);
        }
    }

    /** Writes a comparison's heat map, if it has one, and returns the file. */
    public Optional<Path> writeHeatMap(Path file, Comparison comparison) {
        return comparison.errors().flatMap(errors -> writeImage(file, to -> PngWriter.write(to, errors.heatMap())));
    }

    /** Writes the page and the summaries. */
    public void publish(Review review) {
        Stream.of(ReportFile.JUNIT, ReportFile.MARKDOWN, ReportFile.PAGE).forEach(file -> write(file, review));
    }

    /** Runs the command's work. If that throws, the report gives the reason. */
    public <T> T run(Supplier<T> work) {
        return run(work, fault -> publish(failure(fault)));
    }

    /** Runs work, and passes any error to a reporter before throwing it. An error in reporting does not hide it. */
    public static <T> T run(Supplier<T> work, Consumer<Throwable> reporter) {
        try {
            return work.get();
        } catch (RuntimeException | Error fault) {
            try {
                reporter.accept(fault);
            } catch (RuntimeException second) {
                fault.addSuppressed(second);
            }
            throw fault;
        }
    }

    /** Returns the review of a run that an error stopped. */
    public static Review failure(Throwable fault) {
        return Review.failure(sentenceOf(fault));
    }

    /** Returns a message that says that a run stopped, and why. */
    public static String sentenceOf(Throwable fault) {
        return UNFINISHED + " " + describe(fault);
    }

    /** Returns an error's message, after its file and line if it has them. */
    public static String describe(Throwable fault) {
        String message = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
        if (fault instanceof BadInputException bad && bad.file().isPresent()) {
            return bad.file().get() + (bad.line().isPresent() ? ":" + bad.line().getAsInt() : "") + ": " + message;
        }
        return message;
    }
}
