package spindrift.encoder.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

class PictureReaderTest {
    private static final Path IMAGES =
            Path.of(System.getProperty("spindrift.root"), "encoder/src/test/resources/images");
    private static final FrameSize SIZE = new FrameSize(37, 21);

    @TempDir
    Path folder;

    /** Returns red, green, blue or alpha of the pattern that the stored files hold. */
    private static int pattern(int pixel, int channel) {
        int x = pixel % SIZE.width();
        int y = pixel / SIZE.width();
        return switch (channel) {
            case 0 -> x * 255 / 36;
            case 1 -> y * 255 / 20;
            case 2 -> (int) (128 + 100 * Math.sin(x / 5.0 + y / 7.0));
            default -> x * 7;
        };
    }

    @ParameterizedTest
    @CsvSource({
        "420.jpg, 4",
        "progressive.jpg, 4",
        "cmyk.jpg, 4",
        "lossy.webp, 4",
        "alpha.webp, 0",
        "rgb.bmp, 0",
        "alpha.tga, 0",
        "alpha-tiles-lzw.tif, 0",
        "alpha-bigtiff.tif, 0",
        "16-big-endian.tif, 0",
        "float-predictor.tif, 0",
        "cmyk.tif, 1",
        "tiles-zip.exr, 0",
        "passes-piz.exr, 0",
        "parts.exr, 0",
        "layers.exr, 0",
        "alpha.exr, 0"
    })
    void everyFormatGivesThePatternAndIsRefusedIfCutShort(String name, double meanError) throws IOException {
        // Only TGA needs its name.
        Path file = Files.copy(IMAGES.resolve(name), folder.resolve(name.endsWith(".tga") ? "a.TGA" : "a.png"));
        Picture picture = PictureReader.read(file);

        assertThat(PictureReader.size(file)).isEqualTo(picture.frame().size()).isEqualTo(SIZE);
        assertThat(IntStream.range(0, 3 * SIZE.pixels())
                        .filter(i -> i / 3 % SIZE.width() > 0)
                        .map(i -> Math.abs((picture.frame().rgb()[i] & 0xff) - pattern(i / 3, i % 3)))
                        .average()
                        .orElseThrow())
                .isLessThanOrEqualTo(meanError);
        assertThat(picture.alpha().map(alpha -> alpha.rgb()[3 * 10] & 0xff))
                .isEqualTo(name.startsWith("alpha") ? Optional.of(70) : Optional.empty());

        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {0, 3, 30, whole.length / 2, whole.length - 40}) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> PictureReader.read(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(file.toString());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 37", "2, 36, 37", "3, 776, 37", "4, 740, 37", "5, 0, 21", "6, 20, 21", "7, 776, 21", "8, 756, 21"
    })
    void exifOrientationMovesTheFirstPixelToItsCorner(int orientation, int corner, int width) throws IOException {
        byte[] plain = Files.readAllBytes(IMAGES.resolve("420.jpg"));
        byte[] exif = HexFormat.of()
                .parseHex("ffd8ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100" + "0" + orientation
                        + "000000000000");
        Path file = Files.write(folder.resolve("a.jpg"), exif);
        Files.write(file, Arrays.copyOfRange(plain, 2, plain.length), StandardOpenOption.APPEND);
        Frame turned = PictureReader.read(file).frame();

        assertThat(turned.size()).isEqualTo(PictureReader.size(file));
        assertThat(turned.size().width()).isEqualTo(width);
        assertThat(PictureReader.read(IMAGES.resolve("420.jpg")).frame().rgb())
                .startsWith(Arrays.copyOfRange(turned.rgb(), 3 * corner, 3 * corner + 3));
    }

    @Test
    void anExrGivesItsOtherChannels() {
        FloatChannels floats =
                PictureReader.read(IMAGES.resolve("passes-piz.exr")).floats().orElseThrow();

        assertThat(floats.otherNames()).containsExactly("N.X", "Z", "id");
        assertThat(floats.other("N.X")[40]).isEqualTo(-2);
        assertThat(floats.other("Z")[40]).isEqualTo(301);
        assertThat(floats.other("id")[40]).isEqualTo(70_003);
    }

    @Test
    void premultipliedLightIsDarkenedOnceOverBlack() {
        // Column 18 is red 127 at alpha 126.
        double light = Math.pow((127 / 255.0 + 0.055) / 1.055, 2.4) * 126 / 255;

        assertThat((double) (PictureReader.read(IMAGES.resolve("alpha.exr"))
                                .overBlack()
                                .frame()
                                .rgb()[3 * 18]
                        & 0xff))
                .isCloseTo(255 * (1.055 * Math.pow(light, 1 / 2.4) - 0.055), within(0.6));
        assertThat(PictureReader.read(IMAGES.resolve("alpha.webp"))
                        .overBlack()
                        .frame()
                        .rgb()[3 * 18])
                .isEqualTo((byte) Math.round(127 * 126 / 255.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"animated.webp", "animated.png", "pages.tif"})
    void theFirstOfSeveralFramesIsNotTakenForTheWhole(String name) {
        assertThatThrownBy(() -> PictureReader.read(IMAGES.resolve(name))).hasMessageContaining("is an animation");
    }

    @Test
    void aDamagedBlockOfAnExrIsRefused() throws IOException {
        byte[] bytes = Files.readAllBytes(IMAGES.resolve("tiles-zip.exr"));
        bytes[bytes.length / 2] ^= 0x10;
        Path file = Files.write(folder.resolve("a.exr"), bytes);

        assertThatThrownBy(() -> PictureReader.read(file)).hasMessageContaining("is damaged");
    }

    @Test
    void aSizeThatTheFileCannotHoldIsRefused() throws IOException {
        byte[] bytes = Files.readAllBytes(IMAGES.resolve("rgb.bmp"));
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(18, 8000).putInt(22, 8000);
        Path file = Files.write(folder.resolve("a.bmp"), bytes);

        assertThatThrownBy(() -> PictureReader.size(file)).hasMessageContaining("cut short");
    }
}
