package spindrift.encoder.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.encoder.TestFrames;

class PngTest {
    @TempDir
    Path folder;

    /** Returns the stored samples as ImageIO reads them. Its getRGB would apply a gamma to grey. */
    private static Frame readWithImageIo(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        Raster raster = image.getRaster();
        return TestFrames.paint(image.getWidth(), image.getHeight(), (x, y) -> {
            if (image.getColorModel() instanceof IndexColorModel palette) {
                return palette.getRGB(raster.getSample(x, y, 0));
            }
            double top = (1 << image.getColorModel().getComponentSize(0)) - 1;
            int colour = 0;
            for (int channel = 0; channel < 3; channel++) {
                int sample = raster.getSample(x, y, raster.getNumBands() < 3 ? 0 : channel);
                colour = colour << 8 | (int) Math.round(sample * 255 / top);
            }
            return colour;
        });
    }

    @ParameterizedTest
    @CsvSource({"1,1", "321,181", "322,182", "1,4000", "16384,50", "1500,700", "1024,680"})
    void twoDecodersReadBackTheSamePixels(int width, int height) throws IOException {
        Random random = new Random(2);
        Frame halfFlat = TestFrames.paint(width, height, (x, y) -> y < height / 2 ? 0x336699 : random.nextInt());
        for (Frame frame :
                List.of(TestFrames.noise(width, height), TestFrames.flat(width, height, 0xffffff), halfFlat)) {
            Path file = folder.resolve("new folder/é.png");
            PngWriter.write(file, frame);
            assertThat(PngReader.size(file)).isEqualTo(frame.size());
            assertThat(Arrays.mismatch(PngReader.read(file).rgb(), frame.rgb())).isEqualTo(-1);
            assertThat(Arrays.mismatch(readWithImageIo(file).rgb(), frame.rgb()))
                    .isEqualTo(-1);
        }
    }

    @Test
    void theJoinedStripesAreOneZlibStreamWithATrueChecksum() throws IOException {
        Path file = folder.resolve("a.png");
        PngWriter.write(file, TestFrames.noise(1500, 700));
        ByteBuffer png = ByteBuffer.wrap(Files.readAllBytes(file)).position(8);
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        while (png.hasRemaining()) {
            int length = png.getInt();
            if (png.getInt() == 0x49444154) {
                stream.write(png.array(), png.position(), length);
            }
            png.position(png.position() + length + 4);
        }
        try (InputStream inflated = new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray()))) {
            assertThat(inflated.readAllBytes().length).isEqualTo(700 * (1 + 3 * 1500));
        }
    }

    @Test
    void readsEveryColourTypeDepthAndInterlaceOfPngSuite() throws IOException {
        String data = System.getProperty("spindrift.testData", "");
        assumeTrue(!data.isBlank(), "needs PngSuite under -Dspindrift.testData");
        try (Stream<Path> listing = Files.list(Path.of(data, "pngsuite"))) {
            List<Path> files =
                    listing.filter(file -> file.toString().endsWith(".png")).toList();
            assertThat(files).hasSizeGreaterThan(150);
            for (Path file : files) {
                assertThat(PngReader.read(file).rgb())
                        .as("%s", file)
                        .isEqualTo(readWithImageIo(file).rgb());
                BufferedImage image = ImageIO.read(file.toFile());
                Frame alpha = TestFrames.paint(
                        image.getWidth(), image.getHeight(), (x, y) -> 0x010101 * (image.getRGB(x, y) >>> 24));
                assertThat(PngReader.picture(file)
                                .alpha()
                                .orElse(TestFrames.flat(image.getWidth(), image.getHeight(), 0xffffff))
                                .rgb())
                        .as("the alpha of %s", file)
                        .isEqualTo(alpha.rgb());
            }
        }
    }

    @Test
    void aFileCutOrAlteredAnywhereIsRefused() throws IOException {
        Path file = folder.resolve("a.png");
        PngWriter.write(file, TestFrames.noise(6, 5));
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] altered = whole.clone();
            altered[at] ^= 0x10;
            for (byte[] damaged : List.of(Arrays.copyOf(whole, at), altered)) {
                Files.write(file, damaged);
                assertThatThrownBy(() -> PngReader.read(file))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining("a.png");
            }
        }
    }

    @Test
    void aHugePictureIsRefusedFromItsHeader() throws IOException {
        Path file = folder.resolve("a.png");
        PngWriter.write(file, TestFrames.noise(2, 2));
        Files.write(
                file,
                ByteBuffer.wrap(Files.readAllBytes(file)).putInt(16, 100_000).array());
        assertThatThrownBy(() -> PngReader.read(file)).hasMessageContaining("100000x2 is out of range");
    }

    @Test
    void anLfsPointerIsNamedAsOne() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "version https://git-lfs.github.com/spec/v1\n");
        assertThatThrownBy(() -> PngReader.read(file)).hasMessageContaining("git lfs pull");
    }
}
