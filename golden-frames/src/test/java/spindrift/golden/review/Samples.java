package spindrift.golden.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.criteria.Criteria;
import spindrift.engine.frame.Frame;
import spindrift.golden.Pictures;
import spindrift.golden.compare.Judge;
import spindrift.golden.flip.Flip;
import spindrift.golden.pairs.Pairs;

/** A review with a pass, a failure and a hostile name, in a folder. */
final class Samples {
    static final String HOSTILE =
            "</script><img src=x onerror=\"document.title='owned'\"> 50% #1? é|`*[a](b) /* code */";

    private Samples() {}

    /** The failure is a green patch at x 1500, y 900 of a grey picture. */
    static Review review(Path folder) {
        Path expected = folder.resolve("a");
        Path actual = folder.resolve("b");
        Frame grey = Pictures.flat(1920, 1080, 0x808080);
        Frame patched = Pictures.paint(
                1920,
                1080,
                (x, y, channel) -> x >= 1500 && x < 1516 && y >= 900 && y < 916 ? 255 * (channel % 2) : 0x80);
        Frame small = Pictures.flat(8, 8, 0);
        for (String name : List.of("a same.png", "z changed.png", HOSTILE.replace("/", "") + ".png")) {
            PngWriter.write(expected.resolve(name), name.startsWith("z") ? grey : small);
            PngWriter.write(
                    actual.resolve(name),
                    name.startsWith("z") ? patched : name.startsWith("a") ? small : Pictures.flat(8, 8, 0x303030));
        }
        List<Entry> entries = new Pairs(
                        new Judge(Flip.DEFAULT_PIXELS_PER_DEGREE, false),
                        Criteria.USUAL,
                        Optional.of(folder.resolve("report")),
                        () -> {})
                .folders(expected, actual).stream()
                        .map(entry -> new Entry(
                                entry.name().startsWith("<") ? HOSTILE : entry.name(),
                                entry.verdict(),
                                entry.message(),
                                entry.score(),
                                List.of(HOSTILE),
                                entry.pictures(),
                                Optional.of("spindrift approve '" + entry.name() + "'")))
                        .toList();
        Review review = new Review(entries, List.of(), Optional.of("spindrift approve"));
        review.write(folder.resolve("report"));
        return review;
    }
}
