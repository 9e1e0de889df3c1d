package spindrift.farm.stock;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;

/** The parts of one cache or store. A job leaves a mark while it runs, and all that was used since is spared. */
public record Stock(Path root, List<Part> parts) {
    /** A mark that is older was left by a machine that is gone. */
    private static final Duration LONGEST_JOB = Duration.ofDays(30);

    /** No file is this long in the writing. */
    private static final Duration LONGEST_WRITE = Duration.ofDays(1);

    /** How much there is of something. */
    public record Amount(long count, long bytes) {
        public static final Amount NONE = new Amount(0, 0);

        public Amount plus(Amount other) {
            return new Amount(count + other.count, bytes + other.bytes);
        }
    }

    private record Item(File path, long bytes, Instant used) {
        Amount amount() {
            return new Amount(1, bytes);
        }
    }

    /** Where a job of this name leaves its mark. */
    public static Path markOf(Path root, String job) {
        return root.resolve("running").resolve(job);
    }

    /** Makes a piece the most recently used, if it may be. */
    public static void touch(Path piece) {
        piece.toFile().setLastModified(System.currentTimeMillis());
    }

    public Amount amountOf(Part part) {
        return items(part).map(Item::amount).reduce(Amount.NONE, Amount::plus);
    }

    /** Deletes what was last used before some time, and then the least recently used until so many bytes are left. */
    public Amount prune(long mostBytes, Instant usedBefore) {
        Instant spared =
                marks().map(Stock::usedAt).min(Comparator.naturalOrder()).orElse(Instant.MAX);
        List<Item> items = parts.stream()
                .flatMap(this::items)
                .sorted(Comparator.comparing(Item::used))
                .toList();
        long bytes = items.stream().mapToLong(Item::bytes).sum();
        Amount gone = Amount.NONE;
        for (Item item : items) {
            boolean unwanted = bytes - gone.bytes > mostBytes || item.used.isBefore(usedBefore);
            if (unwanted && item.used.isBefore(spared) && delete(item.path)) {
                gone = gone.plus(item.amount());
            }
        }
        parts.stream()
                .flatMap(part -> children(root.resolve(part.folder()).toFile()))
                .filter(file -> PartialFile.isPartial(file.toPath()))
                .filter(file -> usedAt(file).isBefore(Instant.now().minus(LONGEST_WRITE)))
                .forEach(Stock::delete);
        return gone;
    }

    /** The farm jobs that have marks, and {@code a render} for each local one. */
    public List<String> running() {
        return marks().map(mark -> PartialFile.isPartial(mark.toPath()) ? "a render" : "job " + mark.getName())
                .toList();
    }

    private Stream<File> marks() {
        Path marks = markOf(root, ".");
        PartialFile.sweep(marks);
        return children(marks.toFile())
                .filter(mark -> usedAt(mark).isAfter(Instant.now().minus(LONGEST_JOB)));
    }

    private Stream<Item> items(Part part) {
        Pattern names = Pattern.compile(part.names());
        return children(root.resolve(part.folder()).toFile())
                .filter(file -> names.matcher(file.getName()).matches())
                .map(file -> new Item(
                        file,
                        tree(file).filter(File::isFile).mapToLong(File::length).sum(),
                        tree(file)
                                .map(Stock::usedAt)
                                .max(Comparator.naturalOrder())
                                .orElseThrow()));
    }

    private static Instant usedAt(File file) {
        return Instant.ofEpochMilli(file.lastModified());
    }

    private static Stream<File> children(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Arrays::stream);
    }

    /** A folder comes after what is in it. Links are not followed. */
    private static Stream<File> tree(File top) {
        Stream<File> inside = Files.isSymbolicLink(top.toPath())
                ? Stream.empty()
                : children(top).flatMap(Stock::tree);
        return Stream.concat(inside, Stream.of(top));
    }

    /** A file, or a folder with all that is in it. Tells whether it is gone. */
    public static boolean delete(File top) {
        tree(top).forEach(File::delete);
        return !top.exists();
    }
}
