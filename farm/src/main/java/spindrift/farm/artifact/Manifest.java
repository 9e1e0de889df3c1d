package spindrift.farm.artifact;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Pixel;
import spindrift.encoder.output.OutputFormat;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.film.Film;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;
import spindrift.film.timeline.Timeline;

/**
 * The record of a finished job: its inputs, and the hash and time of each frame.
 *
 * @param filmHash covers what the script's own hash cannot: its includes, assets and overrides
 * @param build the hash of the code that drew the frames: {@link FrameSource#pixelHash}
 */
public record Manifest(
        int formatVersion,
        String script,
        String scriptHash,
        String filmHash,
        SortedMap<String, String> parameters,
        String size,
        String fps,
        String quality,
        int samples,
        String build,
        String device,
        List<Row> frames) {
    /**
     * One frame of a manifest.
     *
     * @param time seconds into its shot
     * @param seconds how long it took to render, if that is still known
     * @param node the machine that rendered it
     * @param nonFinite its first pixel that was NaN or infinite, and was filled from its neighbours
     */
    public record Row(
            long frame,
            String shot,
            double time,
            String fingerprint,
            String hash,
            Optional<Double> seconds,
            Optional<String> node,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Pixel> nonFinite) {}

    public static Manifest of(
            RenderJob job, String device, Collection<FinishedFrame> frames, List<TimingLog.Entry> timings) {
        Timeline timeline = job.selection().timeline();
        Film film = timeline.film();
        Map<String, TimingLog.Entry> times = timings.stream()
                .collect(Collectors.toMap(TimingLog.Entry::fingerprint, entry -> entry, (earlier, later) -> later));
        SortedMap<String, String> parameters = new TreeMap<>();
        film.parameters().forEach(parameter -> parameters.put(parameter.name(), parameter.value()));
        List<Row> rows = frames.stream()
                .map(done -> rowOf(done, timeline.locate(done.frame()), times))
                .toList();
        return new Manifest(
                JobJson.FORMAT_VERSION,
                job.script().name(),
                job.script().hash(),
                film.hash(),
                parameters,
                job.settings().size().toString(),
                film.rate().toString(),
                job.settings().quality().name().toLowerCase(Locale.ROOT),
                job.settings().samples(),
                job.source().pixelHash(),
                device,
                rows);
    }

    private static Row rowOf(FinishedFrame done, ShotFrame place, Map<String, TimingLog.Entry> times) {
        Optional<TimingLog.Entry> entry = Optional.ofNullable(times.get(done.fingerprint()));
        return new Row(
                done.frame(),
                place.shot().name(),
                place.timeS(),
                done.fingerprint(),
                done.pixels().hash(),
                entry.map(TimingLog.Entry::seconds),
                entry.map(TimingLog.Entry::node),
                done.pixels().nonFinite());
    }

    /** Declares the manifest's file as an output. It may replace only another manifest. */
    public static void declare(Path file, FileGuard files) {
        files.writes(file, "a manifest", existing -> read(existing).isPresent());
    }

    /** Deletes an earlier manifest that would be wrong once the job replaces an image. */
    public static void deleteIfOutdated(Path file, RenderJob job) {
        if (!job.sequences().isEmpty()
                && read(file).filter(earlier -> !earlier.describes(job)).isPresent()) {
            FileGuard.realPath(file).toFile().delete();
        }
    }

    private boolean describes(RenderJob job) {
        return filmHash.equals(job.film().hash())
                && size.equals(job.settings().size().toString())
                && quality.equalsIgnoreCase(job.settings().quality().name())
                && samples == job.settings().samples()
                && build.equals(job.source().pixelHash());
    }

    private static Optional<Manifest> read(Path file) {
        try {
            return Files.isRegularFile(file) ? JobJson.read(file, Manifest.class) : Optional.empty();
        } catch (BadInputException | MachineException e) {
            return Optional.empty();
        }
    }

    /** Returns the default path, beside the first image or video output. Each part of a sequence has its own. */
    public static Path fileFor(RenderJob job) {
        OutputPattern output = job.outputs().stream()
                .filter(pattern -> pattern.format() != OutputFormat.WAV)
                .findFirst()
                .orElse(job.outputs().get(0));
        boolean isPart = !job.isWholeFilm() && (output.numbered() || output.perShot());
        String span = isPart ? "." + FrameChunk.ofAll(job.selection()) : "";
        Path stem = output.stem(job.script().name());
        return stem.resolveSibling(stem.getFileName() + span + ".manifest.json");
    }
}
