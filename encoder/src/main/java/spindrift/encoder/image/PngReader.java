package spindrift.encoder.image;

import java.nio.file.Path;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Reads the PNG files that Spindrift keeps, such as baselines. Any other format is a {@link BadInputException}. */
public final class PngReader {
    private PngReader() {}

    /** Returns the size, reading only the header. */
    public static FrameSize size(Path file) {
        return PngHeader.size(ImageBytes.start(file));
    }

    /** Returns the image as 8-bit RGB. */
    public static Frame read(Path file) {
        return picture(file).frame();
    }

    public static Picture picture(Path file) {
        size(file);
        return PictureReader.read(file);
    }
}
