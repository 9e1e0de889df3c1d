package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import spindrift.engine.error.BadInputException;

/** Decodes the main picture or sound stream of a local file. */
public final class StreamDecoder {
    private final Path file;
    private final AVFormatContext container = new AVFormatContext(null);
    private final AVStream stream;
    private final AVCodecContext decoder;
    private final AVPacket packet;
    private final AVFrame frame;

    /** @param mediaType {@code AVMEDIA_TYPE_VIDEO} or {@code AVMEDIA_TYPE_AUDIO} */
    public StreamDecoder(Handles handles, Path file, int mediaType) {
        this.file = file;
        open(handles);
        int index = av_find_best_stream(container, mediaType, -1, -1, (AVCodec) null, 0);
        if (index < 0) {
            throw new BadInputException(file + " has no " + (mediaType == AVMEDIA_TYPE_AUDIO ? "sound" : "video")
                    + ". Choose another file.");
        }
        stream = container.streams(index);
        AVCodec codec = avcodec_find_decoder(stream.codecpar().codec_id());
        if (codec == null) {
            throw unreadable("its codec is unknown");
        }
        decoder = handles.context(codec);
        check(avcodec_parameters_to_context(decoder, stream.codecpar()));
        decoder.pkt_timebase(stream.time_base());
        check(avcodec_open2(decoder, codec, (AVDictionary) null));
        packet = handles.packet();
        frame = handles.frame();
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

    /** The next frame, valid until the next call; empty at the end. */
    public Optional<AVFrame> next() {
        int result = avcodec_receive_frame(decoder, frame);
        while (result == AVERROR_EAGAIN()) {
            feed();
            result = avcodec_receive_frame(decoder, frame);
        }
        if (result == AVERROR_EOF) {
            return Optional.empty();
        }
        check(result);
        return Optional.of(frame);
    }

    private void feed() {
        int result = av_read_frame(container, packet);
        if (result == AVERROR_EOF) {
            check(avcodec_send_packet(decoder, null));
            return;
        }
        check(result);
        try {
            if (packet.stream_index() == stream.index()) {
                check(avcodec_send_packet(decoder, packet));
            }
        } finally {
            av_packet_unref(packet);
        }
    }

    private void check(int result) {
        if (result < 0) {
            throw unreadable(Ffmpeg.describe(result));
        }
    }

    private BadInputException unreadable(String reason) {
        return new BadInputException(
                "Cannot read " + file + ": " + reason + ". Check the path, and that the file plays.");
    }
}
