package spindrift.farm.artifact;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import spindrift.core.build.Build;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.output.VideoFormat;
import spindrift.encoder.video.Encoding;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.OutputClip;
import spindrift.farm.job.RenderJob;
import spindrift.film.source.Fingerprint;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.FrameList;

/** The fingerprints of a job's artifacts. Those of segments and videos are derived from their frames'. */
public final class ArtifactKeys {
    private record Video(String encoder, List<String> parts, Optional<String> sound) {}

    @HashTag("Picture")
    private record Picture(String frame, ImageFormat format) {}

    private record Sound(String film, String frames, String build) {}

    private final RenderJob job;
    private final LongFunction<String> source;
    private final Map<Long, String> known = new ConcurrentHashMap<>();

    private ArtifactKeys(RenderJob job, LongFunction<String> source) {
        this.job = job;
        this.source = source;
    }

    /** Returns the keys for a job that this build renders on one kind of device. */
    public static ArtifactKeys on(String device, RenderJob job) {
        return on(device, job.selection().source(), job);
    }

    static ArtifactKeys on(String device, FrameSource frames, RenderJob job) {
        return new ArtifactKeys(
                job,
                frame -> Fingerprint.of(frames.stateAt(frame), job.settings(), device)
                        .hash());
    }

    /** Returns the keys for a job whose frames are all finished. */
    public static ArtifactKeys of(RenderJob job, SortedMap<Long, FinishedFrame> frames) {
        return new ArtifactKeys(
                job, frame -> Objects.requireNonNull(frames.get(frame)).fingerprint());
    }

    public String frame(long frame) {
        return known.computeIfAbsent(frame, source::apply);
    }

    /** Returns an image's key. AOVs are not in the frame's fingerprint, since requesting one changes no other. */
    public static String image(String frameFingerprint, ImageFormat format) {
        return format.equals(ImageFormat.PNG) ? frameFingerprint : Digest.of(new Picture(frameFingerprint, format));
    }

    public String segment(FrameChunk segment, Encoding encoding) {
        List<String> frames =
                segment.frames(job.selection()).mapToObj(this::frame).toList();
        return Digest.of(new Video(job.segments(encoding).signature(), frames, Optional.empty()));
    }

    public String video(OutputClip clip) {
        VideoFormat format = clip.video();
        // A GIF has a palette for each shot, so where the cuts fall counts too.
        List<String> shots = clip.segmentsByShot().stream()
                .map(shot -> shot.stream()
                        .map(segment -> segment(segment, format.encoding()))
                        .collect(Collectors.joining(" ")))
                .toList();
        Optional<String> sound = Optional.of(clip)
                .filter(heard -> job.audio() && format.hasSound())
                .map(ArtifactKeys::sound);
        return Digest.of(new Video(format.file().name(), shots, sound));
    }

    /** Returns the key of a clip's sound. It covers the whole film, since sounds can come from outside the picture. */
    public static String sound(OutputClip clip) {
        return Digest.of(new Sound(
                Digest.of(clip.selection().timeline().film()),
                FrameList.of(clip.frames()).toString(),
                Build.hash()));
    }
}
