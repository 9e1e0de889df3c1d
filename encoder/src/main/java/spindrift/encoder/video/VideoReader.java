package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import java.nio.file.Path;
import java.util.Optional;
import spindrift.core.frame.Frame;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.encoder.image.Picture;

/** Decodes a video to the pictures that a player shows. A file that is cut short or damaged is an error. */
public final class VideoReader implements AutoCloseable {
    private final Handles handles;
    private final StreamDecoder decoder;
    private final DisplayConverter converter;
    private boolean started;

    VideoReader(Handles handles, Path file) {
        this.handles = handles;
        decoder = new StreamDecoder(handles, file, AVMEDIA_TYPE_VIDEO);
        TruncationCheck.requireComplete(file, decoder.reader());
        converter = new DisplayConverter(handles, file, decoder.reader());
    }

    public static VideoReader open(Path file) {
        return new Handles().buildOrClose(handles -> new VideoReader(handles, file));
    }

    /** Returns the next picture in 8 bits and over black, or empty after the last. */
    public Optional<Frame> next() {
        return nextPicture().map(picture -> picture.overBlack().frame());
    }

    /** Returns the next picture with its alpha and all its bits, or empty after the last. */
    Optional<Picture> nextPicture() {
        Optional<Picture> picture = decoder.next().map(converter::convert);
        if (picture.isEmpty() && !started) {
            throw decoder.reader().damaged();
        }
        started = true;
        return picture;
    }

    /** Returns a sentence that says which colour tag the pictures so far have lacked, if any. */
    Optional<String> colourGuess() {
        return converter.colourGuess();
    }

    @Override
    public void close() {
        handles.close();
    }
}
