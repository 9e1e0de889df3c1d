package spindrift.farm.local;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.FileNames;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.OutputClip;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;

/**
 * A file lock that keeps two renders on one machine from writing the same outputs at once. The later render waits, and
 * then reuses what it can. Sequences are locked by frame, so renders of different frames run side by side. The system
 * frees the lock when its process ends. If the lock file cannot be made, the render proceeds unlocked.
 */
final class OutputLock implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(200);

    /** A frame list with more runs than this is locked through to its last frame, gaps included. */
    private static final int MAX_RUNS = 2000;

    private final Map<OutputPattern, FileChannel> channels = new LinkedHashMap<>();

    private OutputLock() {}

    static OutputLock acquire(RenderJob job, Reporter reporter) {
        OutputLock outputLock = new OutputLock();
        try {
            Path folder = Files.createDirectories(Path.of(
                    System.getProperty("java.io.tmpdir"), "spindrift-claims-" + System.getProperty("user.name")));
            for (OutputPattern output : job.outputs()) {
                Path first = output.resolve(job.script().name(), "", 0);
                Path file = folder.resolve(FileNames.hashOf(first.toFile().getCanonicalPath()));
                outputLock.channels.put(
                        output, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            }
            for (int poll = 0; !outputLock.tryAll(job); poll++) {
                if (poll == 0) {
                    reporter.note("Waiting for another render that writes the same files.");
                }
                Interrupts.sleep(POLL);
            }
        } catch (IOException e) {
            outputLock.close();
        } catch (RuntimeException e) {
            outputLock.close();
            throw e;
        }
        return outputLock;
    }

    /** Takes all the locks or none, so that two renders cannot deadlock. */
    private boolean tryAll(RenderJob job) throws IOException {
        List<FileLock> held = new ArrayList<>();
        for (Map.Entry<OutputPattern, FileChannel> entry : channels.entrySet()) {
            for (FrameChunk run : runsOf(job, entry.getKey())) {
                Optional<FileLock> lock = tryLock(entry.getValue(), run);
                if (lock.isEmpty()) {
                    for (FileLock other : held) {
                        other.release();
                    }
                    return false;
                }
                held.add(lock.get());
            }
        }
        return true;
    }

    private static Optional<FileLock> tryLock(FileChannel channel, FrameChunk run) throws IOException {
        try {
            return Optional.ofNullable(channel.tryLock(run.first(), run.last() - run.first() + 1, false));
        } catch (OverlappingFileLockException e) {
            return Optional.empty();
        }
    }

    private static List<FrameChunk> runsOf(RenderJob job, OutputPattern output) {
        if (!output.numbered()) {
            return output.perShot()
                    ? job.clips(output).stream().map(OutputClip::span).toList()
                    : List.of(new FrameChunk(0, 0));
        }
        List<FrameChunk> runs = new ArrayList<>();
        job.selection().frames().forEach(frame -> {
            boolean joins =
                    !runs.isEmpty() && (runs.get(runs.size() - 1).last() == frame - 1 || runs.size() == MAX_RUNS);
            runs.add(new FrameChunk(joins ? runs.remove(runs.size() - 1).first() : frame, frame));
        });
        return runs;
    }

    @Override
    public void close() {
        channels.values().forEach(IOUtils::closeQuietly);
    }
}
