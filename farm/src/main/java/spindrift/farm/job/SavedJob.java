package spindrift.farm.job;

import java.nio.file.Path;
import java.util.List;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.film.FilmJson;
import spindrift.world.state.Timeline;

/**
 * A job as plain data, which is all that a worker is given. The film holds its own assets.
 *
 * @param film as {@link FilmJson} writes it
 * @param frames a list that counts through the film
 * @param outputs with the folder that they were named from
 */
public record SavedJob(
        int formatVersion,
        Script script,
        String film,
        String frames,
        RenderSettings settings,
        List<String> outputs,
        String workingFolder,
        boolean audio) {
    public static SavedJob of(RenderJob job) {
        return new SavedJob(
                Stored.FORMAT_VERSION,
                job.script(),
                FilmJson.write(job.selection().timeline().film()),
                FrameList.of(job.selection().frames()).toString(),
                job.settings(),
                job.outputs().stream().map(OutputPattern::spelling).toList(),
                Path.of("").toAbsolutePath().toString(),
                job.audio());
    }

    public RenderJob toJob() {
        return toJob(outputs.stream()
                .map(output -> OutputPattern.parse(output).within(Path.of(workingFolder)))
                .toList());
    }

    public RenderJob toJob(List<OutputPattern> others) {
        Selection selection =
                Selection.wholeFilm(new Timeline(FilmJson.read(film))).only(FrameList.parse(frames));
        return new RenderJob(script, selection, settings, others, audio);
    }
}
