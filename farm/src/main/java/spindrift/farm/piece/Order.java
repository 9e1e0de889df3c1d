package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.video.Encoding;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Pass;

/** Work that is left: frames to put in pictures, and perhaps to encode as one segment of each of some videos. */
public record Order(List<Step> steps, List<Segment> segments) {
    /**
     * One frame.
     *
     * @param sources current pictures that hold all that is wanted of it, or none if it must be rendered
     * @param targets the pictures to write
     */
    public record Step(long frame, String fingerprint, List<Picture> sources, List<Picture> targets) {}

    /** A file of one frame. */
    public record Picture(Path file, ImageFormat format) {
        /** Present if the file is whole, and holds the frame that has this fingerprint. */
        public Optional<Label> current(String frameFingerprint) {
            return Label.current(format.seal(), file, Keys.picture(frameFingerprint, format));
        }
    }

    /** Where the steps' frames go as video. */
    public record Segment(Path file, String fingerprint, Encoding encoding) {}

    /** What a step's frame must carry beside its 8-bit picture. */
    public List<Pass> passesOf(Step step) {
        return Stream.concat(
                        step.targets.stream().flatMap(target -> target.format.passes().stream()),
                        segments.stream().flatMap(segment -> segment.encoding.passes().stream()))
                .distinct()
                .toList();
    }

    /** The same, and the planes that spare each video's encoder a conversion. */
    public List<Pass> passesToRender(Step step, FrameSize size) {
        return Stream.concat(
                        passesOf(step).stream(),
                        segments.stream().flatMap(segment -> segment.encoding.planes(size).stream()))
                .toList();
    }
}
