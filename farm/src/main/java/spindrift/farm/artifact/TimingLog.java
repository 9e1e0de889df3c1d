package spindrift.farm.artifact;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.frame.RenderSettings;
import spindrift.farm.job.FileNames;
import spindrift.farm.job.JobJson;

/**
 * A log of how long frames took to render. It is kept apart from the artifacts, whose bytes must be the same on every
 * run. Each writer has its own file in one folder, and entries that cannot be written or read are skipped.
 */
public final class TimingLog {
    /** Matches the name of each writer's file. */
    public static final String FILE_NAME = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.jsonl";

    private static final String SUFFIX = ".jsonl";

    /** The time of one frame, with its pixels times samples in millions, and the node and run that rendered it. */
    public record Entry(String fingerprint, double seconds, double megasamples, String node, String run) {}

    private final Path folder;
    private final Path file;

    public TimingLog(Path folder) {
        this.folder = folder;
        file = folder.resolve(UUID.randomUUID() + SUFFIX);
    }

    public static double megasamples(RenderSettings settings) {
        return settings.size().pixels() * 1e-6 * settings.samples();
    }

    /** Appends an entry, and returns whether it was written. */
    public boolean add(Entry entry) {
        try {
            Files.createDirectories(folder);
            Files.writeString(file, JobJson.text(entry) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns the entries of every writer, oldest first. */
    public List<Entry> entries() {
        return files().stream()
                .flatMap(TimingLog::linesOf)
                .flatMap(line -> JobJson.parse(line, Entry.class).stream())
                .toList();
    }

    /** Deletes all but this many of the newest writers' files. */
    public void keepNewest(int count) {
        List<File> files = files();
        files.subList(0, Math.max(files.size() - count, 0)).forEach(File::delete);
    }

    private List<File> files() {
        Map<File, Long> times = FileNames.in(folder, FILE_NAME)
                .map(Path::toFile)
                .collect(Collectors.toMap(other -> other, File::lastModified));
        return times.keySet().stream().sorted(Comparator.comparing(times::get)).toList();
    }

    private static Stream<String> linesOf(File file) {
        try {
            return new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8).lines();
        } catch (IOException e) {
            return Stream.empty();
        }
    }
}
