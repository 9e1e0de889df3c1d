package spindrift.encoder.video;

import java.util.Optional;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.time.FrameRate;

/**
 * What a video is, apart from its frames.
 *
 * @param sound starts with the first frame, and is cut or padded to end with the last
 */
public record VideoSettings(FrameSize size, FrameRate rate, Optional<VideoSound> sound) {
    public VideoSettings {
        if (size.width() % 2 != 0 || size.height() % 2 != 0) {
            throw new BadInputException("H.264 video needs an even width and height, and " + size + " is odd. Use "
                    + new FrameSize(even(size.width()), even(size.height())) + ", or keep the frames as PNG.");
        }
    }

    public static VideoSettings silent(FrameSize size, FrameRate rate) {
        return new VideoSettings(size, rate, Optional.empty());
    }

    public VideoSettings with(Optional<VideoSound> other) {
        return new VideoSettings(size, rate, other);
    }

    /** Names all that the encoded pictures depend on, apart from the frames. */
    public String signature() {
        return size + " " + rate + " " + PictureEncoder.signature();
    }

    private static int even(int side) {
        return side + side % 2;
    }
}
