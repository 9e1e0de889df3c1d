package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.video.Encoding;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Pass;

/** A unit of work: frames to write as images, and perhaps to encode as one segment for each video encoding. */
public record Order(List<Step> steps, List<Segment> segments) {
    /**
     * One frame of a task.
     *
     * @param sources current images to load the frame from, or none if it must be rendered
     * @param targets the images to write
     */
    public record Step(long frame, String fingerprint, List<Picture> sources, List<Picture> targets) {}

    /** An image file that holds one frame. */
    public record Picture(Path file, ImageFormat format) {
        /** Returns the file's metadata if it is intact and holds the frame with this fingerprint. */
        public Optional<Label> current(String frameFingerprint) {
            return Label.current(format.seal(), file, Keys.picture(frameFingerprint, format));
        }
    }

    /** A video segment to encode from all the task's frames. */
    public record Segment(Path file, String fingerprint, Encoding encoding) {}

    /** Returns the AOVs that a step's frame needs besides its 8-bit image. */
    public List<Pass> passesOf(Step step) {
        return Stream.concat(
                        step.targets.stream().flatMap(target -> target.format.passes().stream()),
                        segments.stream().flatMap(segment -> segment.encoding.passes().stream()))
                .distinct()
                .toList();
    }

    /** Returns those AOVs, and the video planes that save each encoder a conversion. */
    public List<Pass> passesToRender(Step step, FrameSize size) {
        return Stream.concat(
                        passesOf(step).stream(),
                        segments.stream().flatMap(segment -> segment.encoding.planes(size).stream()))
                .toList();
    }
}
