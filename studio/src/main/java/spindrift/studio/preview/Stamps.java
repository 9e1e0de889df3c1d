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
final class Stamps {
    private record Stamp(FileTime modified, long bytes, Optional<Object> identity) {}

    /** Each file's metadata. It is empty for a missing file, whose creation is then a change. */
    private final Map<Path, Optional<Stamp>> stamps = new ConcurrentHashMap<>();

    /** Adds a file. Call this before reading the file, so that no save is missed. */
    void note(Path file) {
        stamps.computeIfAbsent(file, Stamps::stampOf);
    }

    boolean changed() {
        return stamps.entrySet().stream()
                .anyMatch(entry -> !stampOf(entry.getKey()).equals(entry.getValue()));
    }

    /** Returns a fresh snapshot of the same files. */
    Stamps renewed() {
        Stamps fresh = new Stamps();
        stamps.keySet().forEach(fresh::note);
        return fresh;
    }

    private static Optional<Stamp> stampOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(now.lastModifiedTime(), now.size(), Optional.ofNullable(now.fileKey())));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
