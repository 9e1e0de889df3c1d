package spindrift.golden.pairs;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.criteria.Criteria;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.encoder.ffmpeg.StreamReader;
import spindrift.encoder.image.PictureReader;
import spindrift.encoder.video.VideoPair;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.compare.Verdict;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.Review;
import spindrift.golden.review.ReviewEntry;
import spindrift.golden.review.ReviewEntry.Images;

/**
 * Compares two images, videos or folders.
 *
 * @param report where the images of differing pairs go, if anywhere
 * @param files the command's guard, to which each file in a folder is declared
 * @param progress runs after each pair
 */
public record MediaComparator(
        ImageComparator comparator,
        Criteria criteria,
        Optional<ReportWriter> report,
        FileGuard files,
        Runnable progress) {
    /** The most frames whose images go into the report, since a long video can differ in every frame. */
    private static final int MAX_FRAMES_SHOWN = 50;

    /** Compares the images and videos that have the same path within two folders, and lists every other file as skipped. */
    public Review folders(Path expected, Path actual) {
        List<FolderListing> listings = Stream.of(expected, actual)
                .map(folder -> FolderListing.of(folder, reportImagesIn(folder)))
                .toList();
        SortedSet<String> names = new TreeSet<>();
        listings.forEach(listing -> names.addAll(listing.names));
        for (String name : names) {
            files.reads(expected.resolve(name));
            files.reads(actual.resolve(name));
        }
        prepareReport(names);
        List<ReviewEntry> entries = new ArrayList<>();
        List<Review.Skipped> skipped = new ArrayList<>();
        listings.forEach(listing -> skipped.addAll(listing.skipped()));
        for (String name : names) {
            entries.addAll(compare(name, expected.resolve(name), actual.resolve(name), skipped));
        }
        List<String> faults = entries.isEmpty() ? List.of("Nothing was compared.") : List.of();
        return new Review(
                entries, faults, Optional.empty(), skipped.stream().distinct().toList());
    }

    /** Deletes the old report's images, and checks that those of these pairs can be written. */
    public void prepareReport(Collection<String> names) {
        report.ifPresent(folder -> folder.clear(names.stream()
                .flatMap(name -> new PairImages(folder, name).files().stream())
                .toList()));
    }

    /** Returns the real paths of the old report's images, if the report lies inside a folder. */
    private Set<Path> reportImagesIn(Path compared) {
        return report
                .filter(folder -> FileGuard.realPath(folder.folder()).startsWith(FileGuard.realPath(compared)))
                .stream()
                .flatMap(folder -> folder.oldImages().stream())
                .map(FileGuard::realPath)
                .collect(Collectors.toSet());
    }

    private List<ReviewEntry> compare(String name, Path expected, Path actual, List<Review.Skipped> skipped) {
        Comparison comparison;
        List<ReviewEntry> frames = List.of();
        try {
            if (!Files.exists(expected, LinkOption.NOFOLLOW_LINKS)) {
                comparison = Comparison.unscored(Verdict.MISSING, "There is no " + expected + ".");
            } else if (!Files.exists(actual, LinkOption.NOFOLLOW_LINKS)) {
                comparison = Comparison.unscored(Verdict.ORPHANED, "There is no " + actual + ".");
            } else if (MediaKind.of(expected) == MediaKind.VIDEO || MediaKind.of(actual) == MediaKind.VIDEO) {
                frames = scoreFrames(name + "/", expected, actual);
                skipped.addAll(skippedSound(expected, actual));
                comparison = null;
            } else {
                comparison = comparator.compare(PictureReader.read(expected), PictureReader.read(actual), criteria);
            }
        } catch (BadInputException e) {
            comparison = Comparison.unscored(Verdict.UNREADABLE, String.valueOf(e.getMessage()));
        }
        return comparison == null
                ? withWorstImages(frames, expected, actual)
                : List.of(entryOf(name, comparison, expected, actual));
    }

    /** Returns the result of two image files that have been compared, and writes their images unless they are identical. */
    public ReviewEntry entryOf(String name, Comparison comparison, Path expected, Path actual) {
        progress.run();
        Images images = report.filter(folder -> comparison.verdict() != Verdict.IDENTICAL)
                .map(folder -> new PairImages(folder, name).ofFiles(expected, actual, comparison))
                .orElse(Images.NONE);
        return entryOf(name, comparison, images);
    }

    /** Compares two videos frame by frame, and then by length and rate. */
    public Review videos(Path expected, Path actual) {
        prepareReport(List.of());
        List<ReviewEntry> entries = withWorstImages(scoreFrames("", expected, actual), expected, actual);
        return new Review(entries, List.of(), Optional.empty(), skippedSound(expected, actual));
    }

    private static List<Review.Skipped> skippedSound(Path expected, Path actual) {
        return Stream.of(expected, actual)
                .distinct()
                .filter(StreamReader::hasSound)
                .map(video -> new Review.Skipped(video.toString(), "Its frames were compared, and its sound was not."))
                .toList();
    }

    private List<ReviewEntry> scoreFrames(String prefix, Path expected, Path actual) {
        List<ReviewEntry> entries = new ArrayList<>();
        try (VideoPair videos = VideoPair.open(expected, actual)) {
            for (Optional<VideoPair.FramePair> next = videos.next(); next.isPresent(); next = videos.next()) {
                Comparison comparison = compare(videos, next.get());
                entries.add(entryOf(prefix + "frame " + next.get().number(), comparison, Images.NONE));
                progress.run();
                if (comparison.verdict() == Verdict.WRONG_SIZE) {
                    return entries;
                }
            }
            videos.lengthDifference()
                    .map(message -> Comparison.unscored(Verdict.WRONG_SIZE, message))
                    .ifPresent(length -> entries.add(entryOf(prefix + "length", length, Images.NONE)));
            videos.rateDifference()
                    .map(message -> Comparison.unscored(Verdict.CHANGED, message))
                    .ifPresent(rate -> entries.add(entryOf(prefix + "rate", rate, Images.NONE)));
        }
        return entries;
    }

    private Comparison compare(VideoPair videos, VideoPair.FramePair pair) {
        Comparison comparison = comparator.compare(pair.expected(), pair.actual(), criteria);
        return videos.colourNote()
                .filter(note -> !comparison.verdict().passes())
                .map(comparison::withNote)
                .orElse(comparison);
    }

    /** Adds images to the worst failing frames. It reads the videos again, because 50 frames would not fit in memory at 4K. */
    private List<ReviewEntry> withWorstImages(List<ReviewEntry> scored, Path expected, Path actual) {
        NavigableSet<Integer> worst = IntStream.range(0, scored.size())
                .filter(index -> !scored.get(index).verdict().passes())
                .filter(index -> scored.get(index).name().matches("(?s).*frame \\d+"))
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -scored.get(index).severity()))
                .limit(MAX_FRAMES_SHOWN)
                .collect(Collectors.toCollection(TreeSet::new));
        if (report.isEmpty() || worst.isEmpty()) {
            return scored;
        }
        List<ReviewEntry> entries = new ArrayList<>(scored);
        try (VideoPair videos = VideoPair.open(expected, actual)) {
            for (int index = 0; index <= worst.last(); index++) {
                VideoPair.FramePair pair = videos.next().orElseThrow();
                if (worst.contains(index)) {
                    String name = scored.get(index).name();
                    Comparison comparison = compare(videos, pair);
                    PairImages images = new PairImages(report.get(), name);
                    entries.set(
                            index,
                            entryOf(name, comparison, images.ofPictures(pair.expected(), pair.actual(), comparison)));
                }
                progress.run();
            }
        }
        return entries;
    }

    private ReviewEntry entryOf(String name, Comparison comparison, Images pictures) {
        return new ReviewEntry(
                name,
                comparison.verdict(),
                comparison.message(),
                comparison.score(),
                List.of(),
                pictures,
                Optional.empty(),
                criteria.masks());
    }
}
