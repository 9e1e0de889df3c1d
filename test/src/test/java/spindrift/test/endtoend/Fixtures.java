package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.PngWriter;

/** Small scripts and pictures. */
final class Fixtures {
    /** A calm under a clear sky, which is the cheapest thing to render: frames 0-2 and 3-4. */
    static final String TWO_SHOTS = """
            film { size 64, 36; goldenSize 96, 54 }
            scene('calm') { weather { wind 1; clouds 0 } }
            shot('wide', scene: 'calm') {
                duration 3.frames
                exposure stops: param('stops', 0)
                camera { key 0.s, at: [0, 9, 0], yaw: 90 }
            }
            shot("l'été 2", scene: 'calm') {
                duration 2.frames
                camera { key 0.s, at: [0, 5, 0], yaw: 0, pitch: 20 }
                golden 'end', at: 1.frames
            }
            """;

    private Fixtures() {}

    static Path script(Path folder, String text) {
        Path file = folder.resolve("film.groovy");
        PartialFile.write(file, stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
        return file;
    }

    static Frame grey(FrameSize size, int level) {
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        Arrays.fill(rgb, (byte) level);
        return new Frame(size, rgb);
    }

    static Path greyPng(Path file, int width, int height, int level) {
        PngWriter.write(file, grey(new FrameSize(width, height), level));
        return file;
    }

    /** How many pixels of the first are clearly brighter than the second's. */
    static long brighterPixels(Frame first, Frame second) {
        assertThat(first.size()).isEqualTo(second.size());
        return IntStream.range(0, first.size().pixels())
                .map(pixel -> pixel * Frame.CHANNELS)
                .filter(red -> (first.rgb()[red] & 0xff) > (second.rgb()[red] & 0xff) + 15)
                .count();
    }
}
