package spindrift.core.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A new folder among the system's temporary files, which is deleted with its contents when it is closed. */
public record TemporaryFolder(Path path) implements AutoCloseable {
    public static TemporaryFolder create() {
        try {
            return new TemporaryFolder(Files.createTempDirectory("spindrift"));
        } catch (IOException e) {
            throw FileFaults.writing(FileUtils.getTempDirectory().toPath(), e);
        }
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(path.toFile());
    }
}
