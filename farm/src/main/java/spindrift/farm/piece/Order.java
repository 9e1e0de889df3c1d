package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Work that is left: frames to put in pictures, and perhaps to encode as one segment. */
public record Order(List<Step> steps, Optional<Segment> segment) {
    /**
     * One frame.
     *
     * @param source a current picture of it, which saves rendering it
     * @param targets the pictures to write
     */
    public record Step(long frame, String fingerprint, Optional<Path> source, List<Path> targets) {}

    /** Where the steps' frames go as video. */
    public record Segment(Path file, String fingerprint) {}
}
