package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import spindrift.engine.time.Time;

/** Decodes the main picture or sound stream of a local file. */
public final class StreamDecoder {
    private final StreamReader reader;
    private final AVCodecContext decoder;
    private final AVFrame frame;

    /** @param mediaType {@code AVMEDIA_TYPE_VIDEO} or {@code AVMEDIA_TYPE_AUDIO} */
    public StreamDecoder(Handles handles, Path file, int mediaType) {
        reader = new StreamReader(handles, file, mediaType);
        AVStream stream = reader.stream();
        AVCodec codec = avcodec_find_decoder(stream.codecpar().codec_id());
        if (codec == null) {
            throw reader.unreadable("its codec is unknown");
        }
        decoder = handles.context(codec);
        reader.check(avcodec_parameters_to_context(decoder, stream.codecpar()));
        decoder.pkt_timebase(stream.time_base());
        reader.check(avcodec_open2(decoder, codec, (AVDictionary) null));
        frame = handles.frame();
    }

    public AVStream stream() {
        return reader.stream();
    }

    public Time duration() {
        return reader.duration();
    }

    /** The next frame, valid until the next call; empty at the end. */
    public Optional<AVFrame> next() {
        int result = avcodec_receive_frame(decoder, frame);
        while (result == AVERROR_EAGAIN()) {
            reader.check(avcodec_send_packet(decoder, reader.next().orElse(null)));
            result = avcodec_receive_frame(decoder, frame);
        }
        if (result == AVERROR_EOF) {
            return Optional.empty();
        }
        reader.check(result);
        return Optional.of(frame);
    }
}
