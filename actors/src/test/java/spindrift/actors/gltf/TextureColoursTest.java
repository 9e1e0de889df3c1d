package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.actors.gltf.GltfSamples.colourMapOf;

import com.google.common.primitives.Bytes;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A texture's colours are its stored levels, whatever its colour model, gamma or profile. */
class TextureColoursTest {
    private static final byte[] LINEAR_PROFILE =
            ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();

    @TempDir
    Path folder;

    private byte[] texels(byte[] image) throws IOException {
        Files.write(folder.resolve("t.img"), image);
        return colourMapOf(GltfFile.read(new GltfSamples().textured("t.img").write(folder)))
                .rgba();
    }

    private void assertIsOrange(byte[] jpeg) throws IOException {
        byte[] rgba = texels(jpeg);
        int[] orange = {200, 100, 50, 255};
        for (int channel = 0; channel < orange.length; channel++) {
            assertThat(Byte.toUnsignedInt(rgba[channel])).isCloseTo(orange[channel], within(3));
        }
    }

    /** No cyan, half magenta, three quarters yellow and 55/255 black: first as inverted inks, and then as YCCK. */
    @ParameterizedTest
    @CsvSource({"0, 255, 128, 64", "2, 96, 181, 59"})
    void aCmykJpegIsConverted(byte transform, int first, int second, int third) throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 1, 1, 4, null);
        inks.setPixel(0, 0, new int[] {first, second, third, 200});
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(jpeg)) {
            writer.setOutput(out);
            writer.write(new IIOImage(inks, null, null));
        }

        assertIsOrange(withSegment(jpeg.toByteArray(), 0xEE, "Adobe", new byte[] {0, 100, 0, 0, 0, 0, transform}));
    }

    @Test
    void aJpegsProfileIsIgnoredEvenIfItIsDamaged() throws IOException {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 200 << 16 | 100 << 8 | 50);
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpeg", jpeg);

        assertIsOrange(withSegment(jpeg.toByteArray(), 0xE2, "ICC_PROFILE\0\1\1", LINEAR_PROFILE));
        assertIsOrange(withSegment(jpeg.toByteArray(), 0xE2, "ICC_PROFILE\0\3\2", new byte[9]));
    }

    @Test
    void aWebpsProfileIsIgnored() throws IOException {
        HexFormat hex = HexFormat.of();
        // The header flags a profile, and the image is one lossless pixel.
        byte[] header = hex.parseHex("20000000000000000000");
        byte[] image = hex.parseHex("2f000000000750b22257a6ff8188e87f0000");
        byte[] chunks = Bytes.concat(
                "WEBP".getBytes(StandardCharsets.US_ASCII),
                riffChunk("VP8X", header),
                riffChunk("ICCP", LINEAR_PROFILE),
                riffChunk("VP8L", image));

        assertThat(hex.formatHex(texels(riffChunk("RIFF", chunks)))).isEqualTo("c86432ff");
    }

    private static byte[] riffChunk(String tag, byte[] content) {
        return ByteBuffer.allocate(8 + content.length + content.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(tag.getBytes(StandardCharsets.US_ASCII))
                .putInt(content.length)
                .put(content)
                .array();
    }

    private static byte[] withSegment(byte[] jpeg, int marker, String label, byte[] content) {
        int length = 2 + label.length() + content.length;
        return ByteBuffer.allocate(jpeg.length + 2 + length)
                .put(jpeg, 0, 2)
                .putShort((short) (0xFF00 | marker))
                .putShort((short) length)
                .put(label.getBytes(StandardCharsets.US_ASCII))
                .put(content)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    /** Each PNG has one pixel, a gamma of 1 and a linear profile. */
    @ParameterizedTest
    @CsvSource({
        "0, 2, 40, '', 555555ff",
        "0, 2, 40, 0001, 55555500",
        "0, 8, 64, '', 646464ff",
        "0, 8, 64, 0064, 64646400",
        "0, 16, 6464, '', 646464ff",
        "4, 16, 64648080, '', 64646480",
        "2, 8, c86432, '', c86432ff",
        "2, 8, c86432, 00c800640032, c8643200",
        "2, 16, c8c864643232, '', c86432ff",
        "3, 4, 10, ff80, c8643280",
        "6, 16, c8c8646432328080, '', c8643280"
    })
    void aPngKeepsItsLevels(int colourType, int depth, String pixel, String transparency, String expected)
            throws IOException {
        HexFormat hex = HexFormat.of();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(hex.parseHex("89504e470d0a1a0a"));
        addChunk(png, "IHDR", hex.parseHex("0000000100000001%02x%02x000000".formatted(depth, colourType)));
        addChunk(png, "gAMA", hex.parseHex("000186a0"));
        addChunk(png, "iCCP", hex.parseHex("700000" + hex.formatHex(deflated(LINEAR_PROFILE))));
        if (colourType == 3) {
            addChunk(png, "PLTE", hex.parseHex("000000c86432"));
        }
        if (!transparency.isEmpty()) {
            addChunk(png, "tRNS", hex.parseHex(transparency));
        }
        addChunk(png, "IDAT", deflated(hex.parseHex("00" + pixel)));
        addChunk(png, "IEND", new byte[0]);

        assertThat(hex.formatHex(texels(png.toByteArray()))).isEqualTo(expected);
    }

    private static byte[] deflated(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static void addChunk(ByteArrayOutputStream png, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        png.writeBytes(chunk.putInt((int) sum.getValue()).array());
    }
}
