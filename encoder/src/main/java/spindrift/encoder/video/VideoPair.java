package spindrift.encoder.video;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.image.Picture;

/**
 * Reads two videos side by side. Their frames are paired by number if both rates are constant. Otherwise each frame is
 * paired with every frame of the other video that is shown at the same time.
 */
public final class VideoPair implements AutoCloseable {
    private final Handles handles;
    private final VideoInput expected;
    private final VideoInput actual;
    private final boolean byNumber;
    private final double toleranceS;
    private long pairCount;

    /** How many frames of both videos have been in a pair. */
    private long framesPaired;

    /** Two pictures to compare. Pairs count from 0, as the frames do if both rates are constant. */
    public record FramePair(long number, Picture expected, Picture actual) {}

    /** One of the videos, and the picture that it is showing. */
    private static final class VideoInput {
        private final VideoReader reader;
        private final FrameTimes times;
        private Optional<Picture> picture;
        private long frameCount = 1;

        VideoInput(Handles handles, Path file) {
            reader = new VideoReader(handles, file);
            picture = reader.nextPicture();
            times = FrameTimes.of(file);
        }

        void advance() {
            picture = reader.nextPicture();
            frameCount += picture.isPresent() ? 1 : 0;
        }

        void skipToEnd() {
            while (picture.isPresent()) {
                advance();
            }
        }

        double endS() {
            return times.endS(frameCount - 1);
        }
    }

    private VideoPair(Handles handles, Path expectedFile, Path actualFile) {
        this.handles = handles;
        expected = new VideoInput(handles, expectedFile);
        actual = new VideoInput(handles, actualFile);
        byNumber = expected.times.isConstant() && actual.times.isConstant();
        toleranceS = Math.max(expected.times.toleranceS(), actual.times.toleranceS());
    }

    public static VideoPair open(Path expected, Path actual) {
        return new Handles().buildOrClose(handles -> new VideoPair(handles, expected, actual));
    }

    /** Returns the next pair, or empty when either video has ended. */
    public Optional<FramePair> next() {
        if (pairCount > 0 && expected.picture.isPresent() && actual.picture.isPresent()) {
            double leadS = byNumber ? 0 : actual.endS() - expected.endS();
            if (leadS >= -toleranceS) {
                expected.advance();
            }
            if (leadS <= toleranceS) {
                actual.advance();
            }
        }
        if (expected.picture.isEmpty() || actual.picture.isEmpty()) {
            return Optional.empty();
        }
        framesPaired = expected.frameCount + actual.frameCount;
        return Optional.of(new FramePair(pairCount++, expected.picture.get(), actual.picture.get()));
    }

    /** Says how the lengths differ, if they do. Call it after the last pair: it reads whatever is left. */
    public Optional<String> lengthDifference() {
        expected.skipToEnd();
        actual.skipToEnd();
        // Containers keep the length of a variable rate's last frame badly, so it counts only if it is unusual.
        boolean same = byNumber
                ? expected.frameCount == actual.frameCount
                : framesPaired == expected.frameCount + actual.frameCount
                        && Math.abs(expected.endS() - actual.endS())
                                <= Math.max(expected.times.longestFrameS(), actual.times.longestFrameS());
        if (same) {
            return Optional.empty();
        }
        return Optional.of("The lengths differ: expected "
                + (byNumber
                        ? expected.frameCount + " frames, found " + actual.frameCount + "."
                        : String.format(Locale.ROOT, "%.3f s, found %.3f s.", expected.endS(), actual.endS())));
    }

    /** Says how two constant rates differ, if they do. */
    public Optional<String> rateDifference() {
        return !byNumber || expected.times.hasRateOf(actual.times)
                ? Optional.empty()
                : Optional.of("The rates differ: expected " + expected.times.rate() + " fps, found "
                        + actual.times.rate() + ".");
    }

    /** Names a missing colour tag that may explain a difference. It is empty if both were read by the same guess. */
    public Optional<String> colourNote() {
        Optional<String> one = expected.reader.colourGuess();
        Optional<String> other = actual.reader.colourGuess();
        return one.isPresent() && other.isPresent() ? Optional.empty() : one.or(() -> other);
    }

    @Override
    public void close() {
        handles.close();
    }
}
