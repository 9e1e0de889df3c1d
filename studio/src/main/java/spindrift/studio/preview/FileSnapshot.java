package spindrift.studio.preview;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A snapshot of some files' metadata. Polling it detects a save by rename or through a link, on any file system. */
final class FileSnapshot {
    private record FileMetadata(FileTime modified, long bytes, Optional<Object> identity) {}

    /** Each file's metadata. It is empty for a missing file, whose creation is then a change. */
    private final Map<Path, Optional<FileMetadata>> files = new ConcurrentHashMap<>();

    /** Adds a file. Call this before reading the file, so that no save is missed. */
    void add(Path file) {
        files.computeIfAbsent(file, FileSnapshot::metadataOf);
    }

    boolean changed() {
        return files.entrySet().stream()
                .anyMatch(entry -> !metadataOf(entry.getKey()).equals(entry.getValue()));
    }

    /** Returns a fresh snapshot of the same files. */
    FileSnapshot renewed() {
        FileSnapshot fresh = new FileSnapshot();
        files.keySet().forEach(fresh::add);
        return fresh;
    }

    private static Optional<FileMetadata> metadataOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(
                    new FileMetadata(now.lastModifiedTime(), now.size(), Optional.ofNullable(now.fileKey())));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
