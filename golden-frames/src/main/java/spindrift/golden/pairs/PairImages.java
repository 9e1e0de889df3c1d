package spindrift.golden.pairs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.PartialFile;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PictureReader;
import spindrift.encoder.image.PngWriter;
import spindrift.golden.compare.Comparison;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.ReviewEntry;

/** Writes the images of one compared pair into a report. */
record PairImages(ReportWriter report, String name) {
    /** Returns the three files that may be written: expected, actual and heat map. */
    List<Path> files() {
        return Stream.of(".expected.png", ".actual.png", ".heat.png")
                .map(ending -> report.folder().resolve(name + ending))
                .toList();
    }

    ReviewEntry.Images ofFiles(Path expected, Path actual, Comparison comparison) {
        return write(to -> copy(expected, to), to -> copy(actual, to), comparison);
    }

    ReviewEntry.Images ofPictures(Picture expected, Picture actual, Comparison comparison) {
        return write(to -> save(expected, to), to -> save(actual, to), comparison);
    }

    private ReviewEntry.Images write(Consumer<Path> expected, Consumer<Path> actual, Comparison comparison) {
        List<Path> files = files();
        return new ReviewEntry.Images(
                report.writeImage(files.get(0), expected),
                report.writeImage(files.get(1), actual),
                report.writeHeatMap(files.get(2), comparison));
    }

    /** Copies a PNG file, and converts any other, so that a browser shows the pixels that were compared. */
    private static void copy(Path from, Path to) {
        Picture picture;
        try {
            picture = PictureReader.read(from);
        } catch (BadInputException unreadable) {
            // The result's message already says that this side is missing or unreadable.
            return;
        }
        if (PictureReader.isPng(from) && !picture.isWhollyTransparent()) {
            PartialFile.copy(from, to);
        } else {
            save(picture, to);
        }
    }

    private static void save(Picture picture, Path to) {
        byte[] png = PngWriter.bytes(picture.isWhollyTransparent() ? Picture.of(picture.frame()) : picture);
        PartialFile.write(to, stream -> stream.write(png));
    }
}
