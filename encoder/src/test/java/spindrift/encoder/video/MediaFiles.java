package spindrift.encoder.video;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The small videos and sounds that {@code media/make.sh} makes and describes. */
final class MediaFiles {
    private MediaFiles() {}

    static Path file(String name) {
        return Path.of(System.getProperty("spindrift.root"), "encoder/src/test/resources/media", name);
    }

    static byte[] bytes(String name) {
        try {
            return Files.readAllBytes(file(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
