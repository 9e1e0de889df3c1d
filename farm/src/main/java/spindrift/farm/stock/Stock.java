package spindrift.farm.stock;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;

/** Measures and prunes one cache or store. Whatever was used since a running job's marker was made is spared. */
public record Stock(Path root, List<Part> parts) {
    /** The age past which a farm job's marker is ignored, as left by a job that never ended. */
    private static final Duration LONGEST_JOB = Duration.ofDays(30);

    /** The age past which a partial file is considered abandoned. */
    private static final Duration LONGEST_WRITE = Duration.ofDays(1);

    /** A number of entries, and their total size. */
    public record Amount(long count, long bytes) {
        public static final Amount NONE = new Amount(0, 0);

        public Amount plus(Amount other) {
            return new Amount(count + other.count, bytes + other.bytes);
        }
    }

    /** An artifact or a folder of records, with those of its files that Spindrift wrote. */
    private record Item(Path path, List<Path> files, long bytes, Instant used) {
        static Item of(Path path, List<Path> files) {
            return new Item(
                    path,
                    files,
                    files.stream().mapToLong(file -> file.toFile().length()).sum(),
                    lastUse(files));
        }

        Amount amount() {
            return new Amount(1, bytes);
        }
    }

    private record Mark(String job, Instant start) {}

    /** Returns the path of a job's marker. */
    public static Path markOf(Path root, String job) {
        return root.resolve("running").resolve(job);
    }

    /** Makes an artifact the most recently used, if permissions allow. */
    public static void touch(Path piece) {
        piece.toFile().setLastModified(System.currentTimeMillis());
    }

    public Amount amountOf(Part part) {
        return items(part).map(Item::amount).reduce(Amount.NONE, Amount::plus);
    }

    /** Deletes what was last used before a time, and then the least recently used until the size is within a limit. */
    public Amount prune(long mostBytes, Instant usedBefore) {
        return prune(mostBytes, usedBefore, 0, () -> Amount.NONE);
    }

    /**
     * Prunes a store, whose assets count towards its size and are deleted with the last job that uses them.
     *
     * @param pruneAssets deletes the assets that no job uses
     */
    public Amount prune(long mostBytes, Instant usedBefore, long assetBytes, Supplier<Amount> pruneAssets) {
        Instant spared = marks().map(Mark::start).min(Comparator.naturalOrder()).orElse(Instant.MAX);
        List<Item> items = parts.stream()
                .flatMap(this::items)
                .sorted(Comparator.comparing(Item::used))
                .toList();
        long bytes = assetBytes + items.stream().mapToLong(Item::bytes).sum();
        Amount gone = pruneAssets.get();
        for (Item item : items) {
            boolean unwanted = bytes - gone.bytes > mostBytes || item.used.isBefore(usedBefore);
            if (unwanted && item.used.isBefore(spared) && deleteIfUnused(item)) {
                gone = gone.plus(item.amount());
                if (item.path.startsWith(root.resolve(Part.JOBS.folder()))) {
                    gone = gone.plus(pruneAssets.get());
                }
            }
        }
        parts.stream()
                .flatMap(part -> children(root.resolve(part.folder())))
                .filter(PartialFile::isPartial)
                .filter(file -> usedAt(file).isBefore(Instant.now().minus(LONGEST_WRITE)))
                .forEach(file -> file.toFile().delete());
        return gone;
    }

    /** Returns the names of the running jobs: {@code job ID} for farm jobs, and {@code a render} for local ones. */
    public List<String> running() {
        return marks().map(Mark::job).toList();
    }

    private Stream<Mark> marks() {
        return children(markOf(root, "."))
                .flatMap(file ->
                        RunningMark.startOf(file)
                                .map(start -> new Mark("a render", start))
                                .or(() -> farmJob(file))
                                .stream());
    }

    private static Optional<Mark> farmJob(Path file) {
        String id = String.valueOf(file.getFileName());
        return Optional.of(new Mark("job " + id, usedAt(file)))
                .filter(mark -> id.matches(Part.JOBS.names())
                        && mark.start.isAfter(Instant.now().minus(LONGEST_JOB)));
    }

    private Stream<Item> items(Part part) {
        Predicate<String> names = Pattern.compile(part.names()).asMatchPredicate();
        return children(root.resolve(part.folder()))
                .filter(path -> names.test(String.valueOf(path.getFileName())))
                .map(path -> Item.of(path, part.owned().apply(path)))
                .filter(item -> !item.files.isEmpty());
    }

    private static Instant lastUse(List<Path> files) {
        return files.stream().map(Stock::usedAt).max(Comparator.naturalOrder()).orElse(Instant.MIN);
    }

    private static Instant usedAt(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    private static Stream<Path> children(Path folder) {
        return Stream.ofNullable(folder.toFile().list()).flatMap(Arrays::stream).map(folder::resolve);
    }

    /** Recursively deletes a temporary folder that this process made. Links are not followed. */
    public static void delete(File temporary) {
        if (!Files.isSymbolicLink(temporary.toPath())) {
            children(temporary.toPath()).map(Path::toFile).forEach(Stock::delete);
        }
        temporary.delete();
    }

    /** Deletes an item unless a job has used it since it was listed. Folders are deleted only if they end up empty. */
    private static boolean deleteIfUnused(Item item) {
        if (lastUse(item.files).isAfter(item.used)) {
            return false;
        }
        for (Path file : item.files) {
            Path path = file;
            while (path != null && path.startsWith(item.path) && path.toFile().delete()) {
                path = path.getParent();
            }
        }
        return item.files.stream().noneMatch(Files::exists);
    }
}
