package spindrift.encoder.video;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The small videos and sounds that {@code media/make.sh} makes and describes. */
final class MediaFiles {
    private MediaFiles() {}

    static Path file(String name) {
        try {
            return Path.of(Objects.requireNonNull(MediaFiles.class.getResource("/media/" + name), name)
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static byte[] bytes(String name) {
        try {
            return Files.readAllBytes(file(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
