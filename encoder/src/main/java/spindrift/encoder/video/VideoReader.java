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
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;

/** Decodes a video to frames, by the matrix and range that it is tagged with. */
public final class VideoReader implements AutoCloseable {
    private final Handles handles;
    private final StreamDecoder decoder;
    private final VideoInfo info;
    private final ColourConverter converter;

    private VideoReader(Handles handles, Path file) {
        this.handles = handles;
        decoder = new StreamDecoder(handles, file, AVMEDIA_TYPE_VIDEO);
        info = describe(decoder.stream(), decoder.duration());
        converter = new ColourConverter(handles, info.size());
    }

    public static VideoReader open(Path file) {
        return new Handles().keptBy(handles -> new VideoReader(handles, file));
    }

    private static VideoInfo describe(AVStream stream, Time duration) {
        AVCodecParameters codec = stream.codecpar();
        return new VideoInfo(
                name(avcodec_get_name(codec.codec_id())),
                name(avcodec_profile_name(codec.codec_id(), codec.profile())),
                new FrameSize(codec.width(), codec.height()),
                new FrameRate(
                        stream.avg_frame_rate().num(), stream.avg_frame_rate().den()),
                duration,
                name(av_color_range_name(codec.color_range())),
                name(av_color_space_name(codec.color_space())),
                name(av_color_primaries_name(codec.color_primaries())),
                name(av_color_transfer_name(codec.color_trc())));
    }

    private static String name(@Nullable BytePointer text) {
        return text == null ? "unknown" : text.getString();
    }

    public VideoInfo info() {
        return info;
    }

    /** Empty after the last frame. */
    public Optional<Frame> next() {
        return decoder.next().map(converter::toFrame);
    }

    @Override
    public void close() {
        handles.close();
    }
}
