package spindrift.farm.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.core.asset.Asset;
import spindrift.core.digest.Sha256;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;
import spindrift.farm.job.FileNames;
import spindrift.farm.prune.CachePruner.DiskUsage;

/**
 * The assets of a store's jobs. Each is one file, named by its SHA-256, however many jobs use it.
 *
 * <p>Pruning and submitting need no lock. A job lists its assets before it adds them. Pruning renames an unlisted asset,
 * and then reads the lists again before it deletes it. So either the job finds the file gone and writes it, or pruning
 * finds it listed and puts it back.
 */
record AssetStore(Path folder) {
    private static final String DIGEST = "[0-9a-f]{64}";

    /** The suffix of an asset that pruning is about to delete or restore. Each pruning uses a unique name. */
    private static final String PRUNING = ".pruning";

    /** Writes an asset, unless an intact copy is there. The caller must already have listed it in its job. */
    void add(Asset asset) {
        Path file = folder.resolve(asset.digest());
        if (!matchesItsName(file)) {
            PartialFile.write(file, stream -> stream.write(asset.bytes()));
        }
    }

    /** Reads an asset, and checks it against its hash. */
    Asset read(String digest) {
        if (!digest.matches(DIGEST)) {
            throw new MachineException("A job names '" + digest + "', which is no asset's hash. Submit it again.");
        }
        Path file = folder.resolve(digest);
        // Pruning may have moved it aside, and may put it back at any moment.
        return readIfPresent(file)
                .or(() -> files().filter(other -> digestOf(other).equals(digest))
                        .flatMap(other -> readIfPresent(other).stream())
                        .findFirst())
                .or(() -> readIfPresent(file))
                .orElseThrow(() -> new MachineException("The asset " + file
                        + " is missing. Check that the store is mounted, or submit the job again."));
    }

    private static Optional<Asset> readIfPresent(Path file) {
        try {
            Asset asset = Asset.of(Files.readAllBytes(file));
            if (!asset.digest().equals(digestOf(file))) {
                throw new MachineException(
                        "The asset " + file + " is damaged. Submit the job again, which replaces it.");
            }
            return Optional.of(asset);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new MachineException(
                    String.valueOf(FileFaults.reading(file, e).getMessage()), e);
        }
    }

    /** Returns the number and size of the assets. */
    DiskUsage usage() {
        return files().map(AssetStore::usageOf).reduce(DiskUsage.NONE, DiskUsage::plus);
    }

    /**
     * Deletes the assets that no job lists. It also finishes the work of a pruning that was killed.
     *
     * @param listed reads the hashes that the store's jobs list at that moment
     */
    DiskUsage pruneUnused(Supplier<Set<String>> listed) {
        Set<String> before = listed.get();
        files().filter(file -> !isMovedAside(file) && !before.contains(digestOf(file)) && matchesItsName(file))
                .forEach(file -> move(file, folder.resolve(digestOf(file) + "." + UUID.randomUUID() + PRUNING)));
        List<Path> movedAside = files().filter(AssetStore::isMovedAside).toList();
        Set<String> after = movedAside.isEmpty() ? before : listed.get();
        DiskUsage gone = DiskUsage.NONE;
        for (Path file : movedAside) {
            DiskUsage usage = usageOf(file);
            if (after.contains(digestOf(file))) {
                move(file, folder.resolve(digestOf(file)));
            } else if (matchesItsName(file) && file.toFile().delete()) {
                gone = gone.plus(usage);
            }
        }
        return gone;
    }

    private Stream<Path> files() {
        return FileNames.in(folder, DIGEST + "(\\.[-0-9a-f]{36}\\" + PRUNING + ")?")
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
    }

    private static boolean isMovedAside(Path file) {
        return file.toString().endsWith(PRUNING);
    }

    private static String digestOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\..*", "");
    }

    private static DiskUsage usageOf(Path file) {
        return new DiskUsage(1, file.toFile().length());
    }

    private static boolean matchesItsName(Path file) {
        return hasChecksum(file, digestOf(file));
    }

    /** Returns whether a file can be read, and has this SHA-256. */
    static boolean hasChecksum(Path file, String checksum) {
        try {
            return Sha256.of(file).equals(checksum);
        } catch (IOException e) {
            return false;
        }
    }

    /** Does nothing if another pruning has moved the file first. */
    private static void move(Path from, Path to) {
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!(e instanceof NoSuchFileException)) {
                throw FileFaults.writing(to, e);
            }
        }
    }
}
