package spindrift.golden.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Frame;
import spindrift.encoder.image.PngWriter;
import spindrift.golden.SyntheticFrames;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.flip.Flip;

/** Reviews for the tests of the page and the summaries. */
final class SampleReviews {
    static final String HOSTILE =
            "</script><img src=x onerror=\"document.title='owned'\"> 50% #1? é|`*[a](b) /* code */";

    private SampleReviews() {}

    /** Returns a grey frame with a green square of 16 pixels. */
    static Frame patched(int width, int height, int left, int top) {
        return SyntheticFrames.paint(
                width,
                height,
                (x, y, channel) -> x >= left && x < left + 16 && y >= top && y < top + 16 ? 255 * (channel % 2) : 0x80);
    }

    /** Writes a pass, a failure and a hostile name. The failure is a green patch at x 1500, y 900 of a grey picture. */
    static Review review(Path folder) {
        ReportWriter report = ReportWriter.open(folder.resolve("report"), new FileGuard());
        Frame small = SyntheticFrames.flat(8, 8, 0);
        Review review = new Review(
                List.of(
                        entry(report, HOSTILE, small, SyntheticFrames.flat(8, 8, 0x303030)),
                        entry(report, "a same.png", small, small),
                        entry(
                                report,
                                "z changed.png",
                                SyntheticFrames.flat(1920, 1080, 0x808080),
                                patched(1920, 1080, 1500, 900))),
                List.of(),
                Optional.of("spindrift approve"),
                List.of());
        report.publish(review);
        return review;
    }

    private static ReviewEntry entry(ReportWriter report, String name, Frame expected, Frame actual) {
        Comparison comparison = new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, false).compare(expected, actual);
        ReviewEntry.Images pictures = new ReviewEntry.Images(
                image(report, name + ".expected.png", expected),
                image(report, name + ".actual.png", actual),
                comparison.errors().flatMap(errors -> image(report, name + ".heat.png", errors.heatMap())));
        return new ReviewEntry(
                name,
                comparison.verdict(),
                comparison.message(),
                comparison.score(),
                List.of(HOSTILE),
                pictures,
                Optional.of("spindrift approve '" + name + "'"),
                List.of());
    }

    static Optional<Path> image(ReportWriter report, String name, Frame frame) {
        return report.writeImage(report.folder().resolve(name.replace("/", "")), to -> PngWriter.write(to, frame));
    }
}
