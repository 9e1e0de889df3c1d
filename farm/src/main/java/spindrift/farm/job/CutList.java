package spindrift.farm.job;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.output.OutputFormat;
import spindrift.encoder.output.OutputPattern;
import spindrift.encoder.output.VideoFormat;
import spindrift.engine.error.BadInputException;
import spindrift.engine.time.FrameRate;
import spindrift.world.film.Edit;
import spindrift.world.film.Shot;
import spindrift.world.state.ShotRange;

/** A film's edit as an OpenTimelineIO timeline, whose clips are a job's files for each shot. */
public final class CutList {
    private final RenderJob job;
    private final FrameRate rate;
    private final ObjectNode timeline;

    /** Throws {@link BadInputException} if the job's files could not make up the film. */
    public CutList(RenderJob job) {
        this.job = job;
        rate = job.selection().timeline().film().rate();
        List<OutputPattern> perShot =
                job.outputs().stream().filter(OutputPattern::perShot).toList();
        OutputPattern picture = perShot.stream()
                .filter(output -> output.format() != OutputFormat.WAV)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "A cut list needs pictures for each shot. Add an output such as -o 'media/{shot}.mov'."));
        Optional<OutputPattern> sound = perShot.stream()
                .filter(output -> output.format() == OutputFormat.WAV)
                .findFirst()
                .or(() -> Optional.of(picture)
                        .filter(output -> job.audio()
                                && output.video().filter(VideoFormat::hasSound).isPresent()));
        timeline = node("Timeline.1", job.script().name());
        timeline.set("global_start_time", time(0));
        ArrayNode tracks = timeline.<ObjectNode>set("tracks", node("Stack.1", "tracks"))
                .withObjectProperty("tracks")
                .putArray("children");
        tracks.add(track("Video", picture));
        sound.ifPresent(output -> tracks.add(track("Audio", output)));
    }

    public void write(Path file) {
        PartialFile.write(
                file, stream -> stream.write((timeline.toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8)));
    }

    private ObjectNode track(String kind, OutputPattern output) {
        ObjectNode track = node("Track.1", kind).put("kind", kind);
        ArrayNode children = track.putArray("children");
        for (ShotRange range : job.selection().timeline().shots()) {
            Edit edit = range.shot().edit();
            if (edit.afterCut() > edit.start()) {
                throw new BadInputException("The dissolve into '" + range.shot().name()
                        + "' needs longer handles. Give --handles " + edit.afterCut() + " or more.");
            }
            if (edit.dissolve() > 0) {
                ObjectNode transition = node("Transition.1", "dissolve").put("transition_type", "SMPTE_Dissolve");
                transition.set("in_offset", time(edit.beforeCut()));
                children.add(transition.<ObjectNode>set("out_offset", time(edit.afterCut())));
            }
            ObjectNode clip = node("Clip.1", range.shot().name());
            clip.set("source_range", range(edit.start(), range.shot().frameCount() - 2 * edit.start()));
            children.add(clip.<ObjectNode>set("media_reference", media(output, range.shot())));
        }
        return track;
    }

    private ObjectNode media(OutputPattern output, Shot shot) {
        Path first = output.resolve(job.script().name(), shot.name(), 0)
                .toAbsolutePath()
                .normalize();
        ObjectNode media = output.format().oneFile()
                ? node("ExternalReference.1", shot.name())
                        .put("target_url", first.toUri().toASCIIString())
                : sequence(first, output.resolve(job.script().name(), shot.name(), Long.MAX_VALUE), shot);
        return media.set("available_range", range(0, shot.frameCount()));
    }

    /** The number is what differs between the names of two of its frames. */
    private ObjectNode sequence(Path first, Path other, Shot shot) {
        String name = first.getFileName().toString();
        String[] around = other.getFileName().toString().split(Long.toString(Long.MAX_VALUE), -1);
        String suffix = around.length > 1 ? around[1] : "";
        return node("ImageSequenceReference.1", shot.name())
                .put(
                        "target_url_base",
                        first.toUri().resolve(".").toASCIIString().replaceFirst("^file:/+", "file:///"))
                .put("name_prefix", around[0])
                .put("name_suffix", suffix)
                .put("start_frame", 0)
                .put("frame_step", 1)
                .put("rate", rate.perSecond())
                .put("frame_zero_padding", name.length() - around[0].length() - suffix.length())
                .put("missing_frame_policy", "error");
    }

    private static ObjectNode node(String schema, String name) {
        return schema(schema).put("name", name);
    }

    private static ObjectNode schema(String schema) {
        return JsonNodeFactory.instance.objectNode().put("OTIO_SCHEMA", schema);
    }

    private ObjectNode time(long frames) {
        return schema("RationalTime.1").put("rate", rate.perSecond()).put("value", (double) frames);
    }

    private ObjectNode range(long first, long count) {
        return schema("TimeRange.1").<ObjectNode>set("start_time", time(first)).set("duration", time(count));
    }
}
