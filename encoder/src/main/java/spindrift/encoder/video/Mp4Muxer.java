package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_FRAME_DURATION;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_copy;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_format;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set_int;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.io.IOException;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.file.FileFaults;
import spindrift.engine.sound.Samples;

/** Gathers encoders' packets into an MP4 file with its index at the front. Every write's result is checked. */
final class Mp4Muxer {
    private final Path destination;
    private final AVFormatContext container;
    private final AVIOContext output = new AVIOContext(null);
    private final AVPacket packet;

    /** One stream, and the unit of time of its packets. */
    final class Track {
        private final AVRational timeBase;
        private final AVStream stream;

        private Track(AVRational timeBase) {
            this.timeBase = timeBase;
            stream = avformat_new_stream(container, null).time_base(timeBase);
        }

        void write(AVPacket data) {
            av_packet_rescale_ts(data, timeBase, stream.time_base());
            checkWrite(av_interleaved_write_frame(container, data.stream_index(stream.index())));
        }
    }

    /** An encoder and its track. */
    final class Encoding {
        private final AVCodecContext encoder;
        private final Track track;

        private Encoding(AVCodecContext encoder, Track track) {
            this.encoder = encoder;
            this.track = track;
        }

        /** Null ends the track. */
        void encode(@Nullable AVFrame frame) {
            Ffmpeg.check(avcodec_send_frame(encoder, frame), "encode a frame");
            int result = avcodec_receive_packet(encoder, packet);
            while (result != AVERROR_EAGAIN() && result != AVERROR_EOF) {
                Ffmpeg.check(result, "encode a frame");
                track.write(packet);
                result = avcodec_receive_packet(encoder, packet);
            }
        }
    }

    /** Writes to {@code file}, and names {@code destination} in errors. */
    Mp4Muxer(Handles handles, Path file, Path destination) {
        this.destination = destination;
        BytePointer url = handles.own(Ffmpeg.url(file), BytePointer::close);
        AVFormatContext allocated = new AVFormatContext(null);
        Ffmpeg.check(
                avformat_alloc_output_context2(allocated, av_guess_format("mp4", null, null), null, url),
                "start an MP4 file");
        container = handles.own(allocated, context -> avformat_free_context(context));
        checkWrite(avio_open(output, url, AVIO_FLAG_WRITE));
        handles.onClose(this::closeOutput);
        container.pb(output);
        packet = handles.packet();
    }

    /** Opens an encoder that has been set up. */
    Encoding add(AVCodecContext encoder) {
        encoder.flags(encoder.flags() | AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_FRAME_DURATION);
        Ffmpeg.check(avcodec_open2(encoder, null, (AVDictionary) null), "open an encoder");
        Track track = new Track(encoder.time_base());
        Ffmpeg.check(avcodec_parameters_from_context(track.stream.codecpar(), encoder), "describe a stream");
        return new Encoding(encoder, track);
    }

    /** For packets that are encoded already. */
    Track add(AVCodecParameters codec, AVRational timeBase) {
        Track track = new Track(timeBase);
        Ffmpeg.check(avcodec_parameters_copy(track.stream.codecpar(), codec), "describe a stream");
        return track;
    }

    void start() {
        Ffmpeg.check(av_opt_set(container.priv_data(), "movflags", "+faststart+write_colr", 0), "set up MP4");
        // Tracks' lengths are stored in these units. The default, milliseconds, would round the sound's.
        Ffmpeg.check(av_opt_set_int(container.priv_data(), "movie_timescale", Samples.PER_SECOND, 0), "set up MP4");
        checkWrite(avformat_write_header(container, (AVDictionary) null));
    }

    void finish() {
        checkWrite(av_write_trailer(container));
        checkWrite(closeOutput());
    }

    private int closeOutput() {
        if (container.pb() == null) {
            return 0;
        }
        container.pb(null);
        return avio_close(output);
    }

    private void checkWrite(int result) {
        if (result < 0) {
            throw FileFaults.writing(destination, new IOException(Ffmpeg.describe(result)));
        }
    }
}
