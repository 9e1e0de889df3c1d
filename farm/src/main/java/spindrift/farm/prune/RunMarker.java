package spindrift.farm.prune;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.PartialFile;
import spindrift.core.task.DaemonThreads;

/**
 * A marker file in a cache's {@code running} folder, which shows that a local render is running, and since when.
 *
 * <p>Its process holds a lock on it, so another process under the same kernel knows at once whether it is alive, even
 * from another container. Other machines go by its modification time, which the process renews.
 */
public final class RunMarker implements AutoCloseable {
    private static final Duration RENEWAL = Duration.ofSeconds(20);

    /** A marker that has not been renewed for this long was left by a dead process. */
    private static final Duration EXPIRY = Duration.ofMinutes(3);

    /** File systems round modification times down by as much as this. */
    private static final Duration TIME_RESOLUTION = Duration.ofSeconds(2);

    /** Matches a marker's name: its start in milliseconds, the locking kernel's boot id, and a random number. */
    private static final Pattern NAME = Pattern.compile("\\.spindrift-(\\d{1,18})-(\\w+)-\\p{XDigit}+\\.running");

    private static final String UNLOCKED = "unlocked";
    private static final String KERNEL = bootId();

    /** The names of this process's markers. It must not reopen one, since closing it would release the lock. */
    private static final Set<String> OWN = ConcurrentHashMap.newKeySet();

    private final ScheduledExecutorService timer = DaemonThreads.executor("run-marker");

    private @Nullable FileChannel channel;
    private @Nullable Path file;

    private RunMarker() {}

    /** Creates a marker. In an unwritable cache it creates no file, as there is nothing there to protect. */
    public static RunMarker create(Path cacheFolder) {
        RunMarker marker = new RunMarker();
        try (PartialFile partial = PartialFile.create(CachePruner.markerOf(cacheFolder, "render"))) {
            marker.lockAndPublish(partial.path());
        } catch (BadInputException | MachineException | IOException e) {
            marker.close();
        }
        return marker;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task cannot throw, and ends when the marker is closed.
    private void lockAndPublish(Path unnamed) throws IOException {
        FileChannel open = FileChannel.open(unnamed, StandardOpenOption.WRITE);
        channel = open;
        String name = ".spindrift-" + Instant.now().minus(TIME_RESOLUTION).toEpochMilli() + "-"
                + (lock(open) ? KERNEL : UNLOCKED) + "-"
                + Long.toHexString(new SplittableRandom().nextLong()) + ".running";
        Path named = unnamed.resolveSibling(name);
        file = named;
        OWN.add(name);
        Files.move(unnamed, named, StandardCopyOption.ATOMIC_MOVE);
        timer.scheduleWithFixedDelay(() -> CachePruner.touch(named), 0, RENEWAL.toSeconds(), TimeUnit.SECONDS);
    }

    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException unsupported) {
            return false;
        }
    }

    /** Returns when the marker's render began, if it is still running. A dead render's marker is deleted. */
    static synchronized Optional<Instant> startOf(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            return Optional.empty();
        }
        boolean lockCounts = name.group(2).equals(KERNEL) && !KERNEL.equals(UNLOCKED);
        if (OWN.contains(name.group()) || (lockCounts ? isLocked(file) : isRenewed(file))) {
            return Optional.of(Instant.ofEpochMilli(Long.parseLong(name.group(1))));
        }
        file.toFile().delete();
        return Optional.empty();
    }

    private static boolean isLocked(Path file) {
        try (FileChannel other = FileChannel.open(file, StandardOpenOption.READ)) {
            return other.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException e) {
            return isRenewed(file);
        }
    }

    private static boolean isRenewed(Path file) {
        return CachePruner.usedAt(file).isAfter(Instant.now().minus(EXPIRY));
    }

    private static String bootId() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).replaceAll("\\W", "");
        } catch (IOException e) {
            return UNLOCKED;
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        if (file != null) {
            file.toFile().delete();
            OWN.remove(String.valueOf(file.getFileName()));
        }
        IOUtils.closeQuietly(channel);
    }
}
