package spindrift.farm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import spindrift.core.frame.Frame;
import spindrift.encoder.video.VideoReader;

/** Lists and decodes the files that a job wrote. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Returns the relative path of every file under a folder, hidden ones too, in order. */
    public static List<String> in(Path folder) {
        return FileUtils.listFiles(folder.toFile(), null, true).stream()
                .map(file -> folder.relativize(file.toPath()).toString())
                .sorted()
                .toList();
    }

    /** Checks that each of so many files in one folder has the same bytes in another. */
    public static void assertCopied(Path from, Path to, int count) {
        assertThat(in(from))
                .hasSize(count)
                .allSatisfy(name -> assertThat(to.resolve(name)).hasSameBinaryContentAs(from.resolve(name)));
    }

    public static List<Frame> decode(Path video) {
        try (VideoReader reader = VideoReader.open(video)) {
            return Stream.generate(reader::next)
                    .takeWhile(Optional::isPresent)
                    .map(Optional::get)
                    .toList();
        }
    }

    /** Returns the mean absolute difference, in 8-bit levels. */
    public static double meanDifference(Frame first, Frame second) {
        assertThat(first.size()).isEqualTo(second.size());
        return IntStream.range(0, first.rgb().length)
                .map(i -> Math.abs((first.rgb()[i] & 0xff) - (second.rgb()[i] & 0xff)))
                .average()
                .orElseThrow();
    }
}
