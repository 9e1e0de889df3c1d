package spindrift.farm.piece;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import spindrift.engine.digest.Digest;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;
import spindrift.world.state.Build;
import spindrift.world.state.Fingerprint;
import spindrift.world.state.Timeline;

/** The fingerprints of a job's pieces. Those of segments and whole files are made from their frames'. */
public final class Keys {
    private record Video(String encoder, List<String> parts, Optional<String> sound) {}

    private record Sound(String film, String frames, String build) {}

    private final RenderJob job;
    private final LongFunction<String> source;
    private final Map<Long, String> known = new ConcurrentHashMap<>();

    private Keys(RenderJob job, LongFunction<String> source) {
        this.job = job;
        this.source = source;
    }

    /** For a job that this build renders on one kind of device. */
    public static Keys on(String device, RenderJob job) {
        Timeline timeline = job.selection().timeline();
        return new Keys(
                job,
                frame -> Fingerprint.of(timeline.stateAt(frame), job.settings(), device)
                        .hash());
    }

    /** For one whose frames are all finished. */
    public static Keys of(RenderJob job, SortedMap<Long, Finished> frames) {
        return new Keys(job, frame -> Objects.requireNonNull(frames.get(frame)).fingerprint());
    }

    public String frame(long frame) {
        return known.computeIfAbsent(frame, source::apply);
    }

    public String segment(Chunk segment) {
        return videoOf(segment.frames(job.selection()).mapToObj(this::frame), Optional.empty());
    }

    public String video(Reel reel) {
        return videoOf(
                reel.segments().stream().map(this::segment),
                Optional.of(reel).filter(heard -> job.audio()).map(Keys::sound));
    }

    private String videoOf(Stream<String> parts, Optional<String> sound) {
        return Digest.of(new Video(job.silentVideo().signature(), parts.toList(), sound));
    }

    /** Any edit may change a sound, as thunder comes from outside the picture. It is quick to make again. */
    public static String sound(Reel reel) {
        return Digest.of(new Sound(
                Digest.of(reel.selection().timeline().film()),
                FrameList.of(reel.frames()).toString(),
                Build.hash()));
    }
}
