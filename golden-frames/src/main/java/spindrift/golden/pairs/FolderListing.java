package spindrift.golden.pairs;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.encoder.image.PictureReader;
import spindrift.golden.review.Review;

/** The images and videos in a folder, through its subfolders and links, and every other file with the reason for skipping it. */
final class FolderListing extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Set<Path> reportImages;

    /** The paths of the images and videos, from the folder. */
    final SortedSet<String> names = new TreeSet<>();

    private final List<Review.Skipped> skipped = new ArrayList<>();

    private FolderListing(Path root, Set<Path> reportImages) {
        this.root = root;
        this.reportImages = reportImages;
    }

    /** Lists a folder, apart from the images of an old report, which are given by their real paths. */
    static FolderListing of(Path root, Set<Path> reportImages) {
        FolderListing listing = new FolderListing(root, reportImages);
        Set<FileVisitOption> options = Set.of(FileVisitOption.FOLLOW_LINKS);
        FileFaults.read(root, () -> Files.walkFileTree(root, options, Integer.MAX_VALUE, listing));
        return listing;
    }

    List<Review.Skipped> skipped() {
        return skipped.stream()
                .sorted(Comparator.comparing(Review.Skipped::path))
                .toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        if (!folder.equals(root) && isHidden(folder)) {
            skip(folder, "It is a hidden folder.");
            return FileVisitResult.SKIP_SUBTREE;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        // Links are followed, so these are a link's own attributes only if it leads nowhere. Such an image fails as
        // unreadable.
        boolean brokenLink = attributes.isSymbolicLink();
        if (isHidden(file)) {
            skip(file, "It is hidden.");
        } else if (attributes.isOther()) {
            skip(file, "It is not a regular file.");
        } else if (!MediaKind.isMediaName(file.toString())) {
            String notMedia = "Its name is not that of a video, or of a " + PictureReader.FORMATS + " image.";
            skip(file, brokenLink ? "It is a broken link." : notMedia);
        } else if (!reportImages.contains(FileGuard.realPath(file))) {
            names.add(root.relativize(file).toString());
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException fault) {
        if (fault instanceof FileSystemLoopException) {
            skip(file, "It is a link to a folder above it.");
        } else if (!file.equals(root) && isHidden(file)) {
            skip(file, "It is hidden.");
        } else {
            throw FileFaults.reading(file, fault);
        }
        return FileVisitResult.CONTINUE;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private void skip(Path path, String reason) {
        skipped.add(new Review.Skipped(path.toString(), reason));
    }
}
