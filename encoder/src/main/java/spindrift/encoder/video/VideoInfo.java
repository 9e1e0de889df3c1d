package spindrift.encoder.video;

import java.nio.file.Path;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;

/**
 * A video file's metadata, with FFmpeg's names for the values.
 *
 * @param profile such as {@code High}
 * @param size as stored, before any rotation or stretching
 * @param rate free of the container's rounding; the mean, if it varies
 * @param range {@code tv} for limited range
 */
public record VideoInfo(
        String codec,
        String profile,
        FrameSize size,
        FrameRate rate,
        Time duration,
        String range,
        String matrix,
        String primaries,
        String transfer) {
    public static VideoInfo of(Path file) {
        try (VideoReader reader = VideoReader.open(file)) {
            return reader.info();
        }
    }
}
