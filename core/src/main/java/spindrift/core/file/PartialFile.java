package spindrift.core.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * An atomic file write: the data goes to a hidden file beside the destination, which {@link #publish()} renames. Even
 * if the process is killed, the destination holds either the old file or the complete new one.
 */
public final class PartialFile implements AutoCloseable {
    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private static final Set<Path> UNPUBLISHED = new HashSet<>();
    private static boolean shuttingDown;

    private final Path destination;
    private final Path realDestination;
    private final Path path;

    private PartialFile(Path destination, Path realDestination, Path path) {
        this.destination = destination;
        this.realDestination = realDestination;
        this.path = path;
    }

    /** Makes missing folders and an empty hidden file. A destination that is a link is written through. */
    public static PartialFile create(Path destination) {
        try {
            Path real = resolve(destination);
            Path folder = Objects.requireNonNull(real.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path path = PartialFileNames.newName(folder);
            synchronized (UNPUBLISHED) {
                if (shuttingDown) {
                    throw new CancellationException();
                }
                UNPUBLISHED.add(Files.createFile(path));
            }
            return new PartialFile(destination, real, path);
        } catch (IOException e) {
            throw FileFaults.writing(destination, e);
        }
    }

    private static Path resolve(Path destination) throws IOException {
        try {
            if (!Files.readAttributes(destination, BasicFileAttributes.class).isRegularFile()) {
                throw FileFaults.notAFile(destination);
            }
            return destination.toRealPath();
        } catch (NoSuchFileException e) {
            return FileGuard.realPath(destination);
        }
    }

    /** Throws if the destination cannot be written, and deletes the partial files of killed runs beside it. */
    public static void prepare(Path destination) {
        try (PartialFile probe = create(destination)) {
            PartialFileNames.deleteOrphans(Objects.requireNonNull(probe.path.getParent()));
        }
    }

    /** Deletes the partial files that this machine's killed runs left in a folder. */
    public static void deleteOrphans(Path folder) {
        PartialFileNames.deleteOrphans(folder);
    }

    /** Returns whether a file has the name of a partial file, from any process on any machine. */
    public static boolean isPartial(Path file) {
        return PartialFileNames.isUnfinished(file);
    }

    public static void write(Path destination, Content content) {
        try (PartialFile file = create(destination)) {
            file.fill(content);
            file.publish();
        }
    }

    public static void copy(Path source, Path destination) {
        write(destination, stream -> Files.copy(source, stream));
    }

    public void fill(Content content) {
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(path, StandardOpenOption.WRITE))) {
            content.writeTo(stream);
        } catch (IOException e) {
            throw FileFaults.writing(destination, e);
        }
    }

    /** Deletes every unpublished file and prevents new ones, for a process that is shutting down. */
    public static void abandonAll() {
        synchronized (UNPUBLISHED) {
            shuttingDown = true;
            UNPUBLISHED.forEach(PartialFileNames::delete);
            UNPUBLISHED.clear();
        }
    }

    /** Returns the hidden file to write to. */
    public Path path() {
        return path;
    }

    public Path destination() {
        return destination;
    }

    public void publish() {
        // Without the flush, a power cut could leave the new name on a file that has no data.
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
            channel.force(false);
            Files.move(path, realDestination, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileFaults.writing(destination, e);
        }
    }

    @Override
    public void close() {
        synchronized (UNPUBLISHED) {
            UNPUBLISHED.remove(path);
            PartialFileNames.delete(path);
        }
    }
}
