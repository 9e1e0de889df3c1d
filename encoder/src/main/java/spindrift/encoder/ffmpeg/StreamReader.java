package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import spindrift.engine.error.BadInputException;
import spindrift.engine.time.Time;

/** Reads the packets of the main picture or sound stream of a local file. */
public final class StreamReader {
    private final Path file;
    private final AVFormatContext container = new AVFormatContext(null);
    private final AVStream stream;
    private final AVPacket packet;

    /** @param mediaType {@code AVMEDIA_TYPE_VIDEO} or {@code AVMEDIA_TYPE_AUDIO} */
    public StreamReader(Handles handles, Path file, int mediaType) {
        this.file = file;
        open(handles);
        int index = av_find_best_stream(container, mediaType, -1, -1, (AVCodec) null, 0);
        if (index < 0) {
            throw new BadInputException(file + " has no " + (mediaType == AVMEDIA_TYPE_AUDIO ? "sound" : "video")
                    + ". Choose another file.");
        }
        stream = container.streams(index);
        packet = handles.packet();
    }

    private void open(Handles handles) {
        AVDictionary options = new AVDictionary(null);
        // A playlist could otherwise name a network address.
        av_dict_set(options, "protocol_whitelist", "file", 0);
        try (BytePointer url = Ffmpeg.url(file)) {
            check(avformat_open_input(container, url, null, options));
        } finally {
            av_dict_free(options);
        }
        handles.onClose(() -> avformat_close_input(container));
        check(avformat_find_stream_info(container, (AVDictionary) null));
    }

    public AVStream stream() {
        return stream;
    }

    /** The stream's, or the whole file's where it stores no other. */
    Time duration() {
        return stream.duration() > 0
                ? Time.ofFraction(
                        stream.duration() * stream.time_base().num(),
                        stream.time_base().den())
                : Time.ofFraction(Math.max(container.duration(), 0), AV_TIME_BASE);
    }

    /** The next packet, valid until the next call; empty at the end. */
    public Optional<AVPacket> next() {
        do {
            av_packet_unref(packet);
            int result = av_read_frame(container, packet);
            if (result == AVERROR_EOF) {
                return Optional.empty();
            }
            check(result);
        } while (packet.stream_index() != stream.index());
        return Optional.of(packet);
    }

    void check(int result) {
        if (result < 0) {
            throw unreadable(Ffmpeg.describe(result));
        }
    }

    BadInputException unreadable(String reason) {
        return new BadInputException(
                "Cannot read " + file + ": " + reason + ". Check the path, and that the file plays.");
    }
}
