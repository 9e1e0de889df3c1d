package spindrift.encoder.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;

class ChecksumTrailerTest {
    @TempDir
    Path folder;

    @Test
    void aPngWithATrailerIsStillValidAndAChangeToAnyByteIsDetected() throws IOException {
        Path file = folder.resolve("f.png");
        Frame frame = new Frame(new FrameSize(2, 1), new byte[] {1, 2, 3, 4, 5, 6});
        ImageFormat.PNG.write(file, frame, "a note");
        byte[] whole = Files.readAllBytes(file);

        assertThat(ChecksumTrailer.PNG.readVerifiedNote(file)).hasValue("a note");
        assertThat(PngReader.read(file).rgb()).isEqualTo(frame.rgb());
        try (ImageInputStream stream = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(stream).next();
            reader.setInput(stream);
            IIOMetadataNode tree = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
            assertThat(((IIOMetadataNode) tree.getElementsByTagName("tEXtEntry").item(0)).getAttribute("value"))
                    .startsWith("a note");
        }
        for (int place = 0; place < whole.length; place++) {
            byte[] altered = whole.clone();
            altered[place] ^= 4;
            assertThat(ChecksumTrailer.PNG.readVerifiedNote(Files.write(file, altered)))
                    .as("byte %d", place)
                    .isEmpty();
            assertThat(ChecksumTrailer.PNG.readVerifiedNote(Files.write(file, Arrays.copyOf(whole, place))))
                    .isEmpty();
        }
    }

    @Test
    void aFileWithoutATrailerHasNoNote() {
        PngWriter.write(folder.resolve("plain.png"), new Frame(new FrameSize(1, 1), new byte[3]));
        assertThat(Stream.of("plain.png", "missing.png", "."))
                .allMatch(name ->
                        ChecksumTrailer.PNG.readNote(folder.resolve(name)).isEmpty());
    }
}
