package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_profile_name;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_color_primaries_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_range_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_space_name;
import static org.bytedeco.ffmpeg.global.avutil.av_color_transfer_name;

import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;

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
        try (Handles handles = new Handles()) {
            StreamReader reader = new StreamReader(handles, file, AVMEDIA_TYPE_VIDEO);
            AVStream stream = reader.stream();
            // Some containers store only the whole file's duration.
            Time duration = stream.duration() > 0
                    ? Time.ofFraction(
                            stream.duration() * stream.time_base().num(),
                            stream.time_base().den())
                    : Time.ofFraction(Math.max(reader.container().duration(), 0), AV_TIME_BASE);
            AVCodecParameters codec = reader.stream().codecpar();
            return new VideoInfo(
                    name(avcodec_get_name(codec.codec_id())),
                    name(avcodec_profile_name(codec.codec_id(), codec.profile())),
                    new FrameSize(codec.width(), codec.height()),
                    FrameTimes.of(file).rate(),
                    duration,
                    name(av_color_range_name(codec.color_range())),
                    name(av_color_space_name(codec.color_space())),
                    name(av_color_primaries_name(codec.color_primaries())),
                    name(av_color_transfer_name(codec.color_trc())));
        }
    }

    private static String name(@Nullable BytePointer text) {
        return text == null ? "unknown" : text.getString();
    }
}
