package spindrift.core.cache;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** A file lock that lets one process bake an entry while others wait. One that cannot get it in time bakes too. */
final class BakeLock {
    private static final int POLL_MS = 100;
    private static final int MAX_POLLS = 1200;

    private BakeLock() {}

    static byte[] runLocked(Path lockFile, Supplier<byte[]> work) {
        try {
            Files.createDirectories(lockFile.resolveSibling("."));
            try (FileChannel channel =
                    FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                for (int poll = 0; poll < MAX_POLLS && channel.tryLock() == null; poll++) {
                    Thread.sleep(POLL_MS);
                }
                try {
                    return work.get();
                } finally {
                    lockFile.toFile().delete();
                }
            }
        } catch (IOException | OverlappingFileLockException e) {
            return work.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
