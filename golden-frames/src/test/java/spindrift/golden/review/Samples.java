package spindrift.golden.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.file.FileGuard;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.frame.Frame;
import spindrift.golden.Pictures;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.Judge;
import spindrift.golden.flip.Flip;

/** Reviews for the tests of the page and the summaries. */
final class Samples {
    static final String HOSTILE =
            "</script><img src=x onerror=\"document.title='owned'\"> 50% #1? é|`*[a](b) /* code */";

    private Samples() {}

    /** Returns a grey frame with a green square of 16 pixels. */
    static Frame patched(int width, int height, int left, int top) {
        return Pictures.paint(
                width,
                height,
                (x, y, channel) -> x >= left && x < left + 16 && y >= top && y < top + 16 ? 255 * (channel % 2) : 0x80);
    }

    /** Writes a pass, a failure and a hostile name. The failure is a green patch at x 1500, y 900 of a grey picture. */
    static Review review(Path folder) {
        ReviewFolder report = ReviewFolder.open(folder.resolve("report"), new FileGuard());
        Frame small = Pictures.flat(8, 8, 0);
        Review review = new Review(
                List.of(
                        entry(report, HOSTILE, small, Pictures.flat(8, 8, 0x303030)),
                        entry(report, "a same.png", small, small),
                        entry(
                                report,
                                "z changed.png",
                                Pictures.flat(1920, 1080, 0x808080),
                                patched(1920, 1080, 1500, 900))),
                List.of(),
                Optional.of("spindrift approve"));
        report.publish(review);
        return review;
    }

    private static Entry entry(ReviewFolder report, String name, Frame expected, Frame actual) {
        Comparison comparison = new Judge(Flip.DEFAULT_PIXELS_PER_DEGREE, false).compare(expected, actual);
        Entry.Pictures pictures = new Entry.Pictures(
                image(report, name + ".expected.png", expected),
                image(report, name + ".actual.png", actual),
                comparison.errors().flatMap(errors -> image(report, name + ".heat.png", errors.heatMap())));
        return new Entry(
                name,
                comparison.verdict(),
                comparison.message(),
                comparison.score(),
                List.of(HOSTILE),
                pictures,
                Optional.of("spindrift approve '" + name + "'"));
    }

    static Optional<Path> image(ReviewFolder report, String name, Frame frame) {
        return report.writeImage(report.folder().resolve(name.replace("/", "")), to -> PngWriter.write(to, frame));
    }
}
