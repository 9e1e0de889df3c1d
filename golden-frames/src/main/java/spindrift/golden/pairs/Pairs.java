package spindrift.golden.pairs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.encoder.video.VideoReader;
import spindrift.engine.criteria.Criteria;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.Judge;
import spindrift.golden.compare.Verdict;
import spindrift.golden.review.Entry;

/**
 * Compares pictures two at a time.
 *
 * @param report where the pictures of those that differ go, if anywhere
 * @param progress runs after each pair
 */
public record Pairs(Judge judge, Criteria criteria, Optional<Path> report, Runnable progress) {
    /** A long video can differ in every frame. */
    private static final int MOST_FRAMES_SHOWN = 50;

    /** PNG files are paired by their paths within the folders. */
    public List<Entry> folders(Path expected, Path actual) {
        SortedSet<String> names = new TreeSet<>(picturesIn(expected));
        names.addAll(picturesIn(actual));
        return names.stream()
                .map(name -> files(name, expected.resolve(name), actual.resolve(name)))
                .toList();
    }

    private List<String> picturesIn(Path folder) {
        Optional<Path> own = report.map(inside -> inside.toAbsolutePath().normalize());
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> own.filter(file.toAbsolutePath().normalize()::startsWith)
                            .isEmpty())
                    .filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString())
                    .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".png") && !name.matches("(?s)(.*/)?\\..*"))
                    .toList();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.reading(folder, Objects.requireNonNull(e.getCause()));
        }
    }

    private Entry files(String name, Path expected, Path actual) {
        Comparison comparison;
        try {
            if (!Files.exists(expected)) {
                comparison = Comparison.unscored(Verdict.MISSING, "There is no " + expected + ".");
            } else if (!Files.exists(actual)) {
                comparison = Comparison.unscored(Verdict.ORPHANED, "There is no " + actual + ".");
            } else {
                comparison = judge.compare(PngReader.picture(expected), PngReader.picture(actual), criteria);
            }
        } catch (BadInputException e) {
            comparison = Comparison.unscored(Verdict.UNREADABLE, String.valueOf(e.getMessage()));
        }
        return entryOf(name, comparison, expected, actual);
    }

    /** For two files that have been compared. */
    public Entry entryOf(String name, Comparison comparison, Path expected, Path actual) {
        Function<Path, Consumer<Path>> copier = from -> to -> {
            if (Files.isReadable(from)) {
                PartialFile.copy(from, to);
            }
        };
        return entryOf(
                name,
                comparison,
                comparison.verdict() != Verdict.IDENTICAL,
                copier.apply(expected),
                copier.apply(actual));
    }

    /** Frames are paired by their numbers. */
    public List<Entry> videos(Path expected, Path actual) {
        List<Entry> entries = new ArrayList<>();
        try (VideoReader first = VideoReader.open(expected);
                VideoReader second = VideoReader.open(actual)) {
            Optional<Frame> one = first.next();
            Optional<Frame> other = second.next();
            int shown = 0;
            for (; one.isPresent() && other.isPresent(); one = first.next(), other = second.next()) {
                Frame before = one.get();
                Frame after = other.get();
                Comparison comparison = judge.compare(Picture.of(before), Picture.of(after), criteria);
                boolean show = !comparison.verdict().passes() && shown++ < MOST_FRAMES_SHOWN;
                entries.add(entryOf(
                        "frame " + entries.size(),
                        comparison,
                        show,
                        to -> PngWriter.write(to, before),
                        to -> PngWriter.write(to, after)));
                if (comparison.verdict() == Verdict.WRONG_SIZE) {
                    return entries;
                }
            }
            if (one.isPresent() || other.isPresent()) {
                entries.add(mismatch(
                        "length",
                        Verdict.WRONG_SIZE,
                        "The lengths differ: expected " + (entries.size() + rest(one, first)) + " frames, found "
                                + (entries.size() + rest(other, second)) + "."));
            }
            if (!first.info().rate().equals(second.info().rate())) {
                entries.add(mismatch(
                        "rate",
                        Verdict.CHANGED,
                        "The rates differ: expected " + first.info().rate() + " fps, found "
                                + second.info().rate() + "."));
            }
        }
        return entries;
    }

    private static long rest(Optional<Frame> next, VideoReader reader) {
        return Stream.iterate(next, Optional::isPresent, last -> reader.next()).count();
    }

    private static Entry mismatch(String name, Verdict verdict, String message) {
        return new Entry(name, verdict, message, Optional.empty(), List.of(), Entry.Pictures.NONE, Optional.empty());
    }

    private Entry entryOf(
            String name, Comparison comparison, boolean show, Consumer<Path> expected, Consumer<Path> actual) {
        Optional<Path> folder = report.filter(wanted -> show);
        Entry.Pictures pictures = new Entry.Pictures(
                written(folder, name + ".expected.png", expected),
                written(folder, name + ".actual.png", actual),
                written(
                        folder,
                        name + ".heat.png",
                        to -> comparison.errors().ifPresent(errors -> PngWriter.write(to, errors.heatMap()))));
        progress.run();
        return new Entry(
                name,
                comparison.verdict(),
                comparison.message(),
                comparison.score(),
                List.of(),
                pictures,
                Optional.empty());
    }

    private static Optional<Path> written(Optional<Path> folder, String name, Consumer<Path> writer) {
        Optional<Path> file = folder.map(inside -> inside.resolve(name));
        file.ifPresent(stale -> stale.toFile().delete());
        file.ifPresent(writer);
        return file.filter(Files::exists);
    }
}
