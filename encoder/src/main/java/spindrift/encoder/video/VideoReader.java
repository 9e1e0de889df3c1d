package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_profile_name;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_color_primaries_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_range_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_space_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_transfer_name;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.encoder.image.Picture;

/** Decodes a video to the pictures that a player shows. A file that is cut short or damaged is an error. */
public final class VideoReader implements AutoCloseable {
    private final Handles handles;
    private final Path file;
    private final StreamDecoder decoder;
    private final DisplayConverter converter;
    private boolean started;

    private VideoReader(Handles handles, Path file) {
        this.handles = handles;
        this.file = file;
        decoder = new StreamDecoder(handles, file, AVMEDIA_TYPE_VIDEO);
        TruncationCheck.requireComplete(file, decoder.reader());
        converter = new DisplayConverter(handles, file, decoder.reader());
    }

    public static VideoReader open(Path file) {
        return new Handles().buildOrClose(handles -> new VideoReader(handles, file));
    }

    /** Describes the video. It reads through the whole file to find the rate. */
    public VideoInfo info() {
        AVCodecParameters codec = decoder.stream().codecpar();
        return new VideoInfo(
                name(avcodec_get_name(codec.codec_id())),
                name(avcodec_profile_name(codec.codec_id(), codec.profile())),
                new FrameSize(codec.width(), codec.height()),
                FrameTimes.of(file).rate(),
                decoder.reader().duration(),
                name(av_color_range_name(codec.color_range())),
                name(av_color_space_name(codec.color_space())),
                name(av_color_primaries_name(codec.color_primaries())),
                name(av_color_transfer_name(codec.color_trc())));
    }

    private static String name(@Nullable BytePointer text) {
        return text == null ? "unknown" : text.getString();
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
