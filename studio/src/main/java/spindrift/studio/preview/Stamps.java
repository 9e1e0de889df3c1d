package spindrift.studio.preview;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** How some files stood when they were read. Looking again sees a save by rename or through a link, on any file system. */
final class Stamps {
    private record Stamp(FileTime modified, long bytes, Optional<Object> identity) {}

    /** A file that is missing has none, and its coming is a change. */
    private final Map<Path, Optional<Stamp>> stamps = new ConcurrentHashMap<>();

    /** Call it before reading the file, so that no save goes unseen. */
    void note(Path file) {
        stamps.computeIfAbsent(file, Stamps::stampOf);
    }

    boolean changed() {
        return stamps.entrySet().stream()
                .anyMatch(entry -> !stampOf(entry.getKey()).equals(entry.getValue()));
    }

    /** The same files, as they stand now. */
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
