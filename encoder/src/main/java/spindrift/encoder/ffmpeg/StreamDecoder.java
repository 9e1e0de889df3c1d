package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP8;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP9;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the main video or audio stream of a local file. Damaged video is an error. An audio packet that cannot be
 * decoded is skipped, as players skip it.
 */
public final class StreamDecoder {
    private final StreamReader reader;
    private final boolean sound;
    private final AVCodecContext decoder;
    private final AVFrame frame;
    private boolean draining;
    private boolean skipped;

    /** @param mediaType {@code AVMEDIA_TYPE_VIDEO} or {@code AVMEDIA_TYPE_AUDIO} */
    public StreamDecoder(Handles handles, Path file, int mediaType) {
        reader = new StreamReader(handles, file, mediaType);
        sound = mediaType == AVMEDIA_TYPE_AUDIO;
        AVStream stream = reader.stream();
        AVCodec codec = decoderOf(stream);
        if (codec == null) {
            throw reader.unreadable("FFmpeg has no decoder for its codec ("
                    + avcodec_get_name(stream.codecpar().codec_id()).getString() + ")");
        }
        decoder = handles.context(codec);
        reader.check(avcodec_parameters_to_context(decoder, stream.codecpar()));
        decoder.pkt_timebase(stream.time_base());
        reader.check(avcodec_open2(decoder, codec, (AVDictionary) null));
        frame = handles.frame();
    }

    /** Chooses the decoder. WebM keeps alpha beside the picture, and only libvpx reads it. */
    private static @Nullable AVCodec decoderOf(AVStream stream) {
        int id = stream.codecpar().codec_id();
        boolean alphaBeside = (id == AV_CODEC_ID_VP8 || id == AV_CODEC_ID_VP9)
                && av_dict_get(stream.metadata(), "alpha_mode", null, 0) != null;
        return alphaBeside
                ? avcodec_find_decoder_by_name(id == AV_CODEC_ID_VP8 ? "libvpx" : "libvpx-vp9")
                : avcodec_find_decoder(id);
    }

    public StreamReader reader() {
        return reader;
    }

    public AVStream stream() {
        return reader.stream();
    }

    /** Returns the next frame, which is valid until the next call, or empty at the end. */
    public Optional<AVFrame> next() {
        skipped = false;
        int result = avcodec_receive_frame(decoder, frame);
        while (result < 0) {
            if (result == AVERROR_EOF || (draining && result == AVERROR_EAGAIN())) {
                return Optional.empty();
            }
            if (result != AVERROR_EAGAIN() || sendPacket() < 0) {
                skipDamage();
            }
            result = avcodec_receive_frame(decoder, frame);
        }
        if (!sound && (frame.decode_error_flags() != 0 || (frame.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) != 0)) {
            throw reader.damaged();
        }
        return Optional.of(frame);
    }

    /** Returns whether damaged audio was skipped just before the last frame. */
    public boolean followsDamage() {
        return skipped;
    }

    private int sendPacket() {
        AVPacket packet = reader.next().orElse(null);
        // An empty packet is a repeated or dropped frame, and a decoder refuses it.
        if (packet != null && packet.size() == 0) {
            return 0;
        }
        if (packet != null && !sound && (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0) {
            throw reader.damaged();
        }
        draining = packet == null;
        return avcodec_send_packet(decoder, packet);
    }

    private void skipDamage() {
        if (!sound) {
            throw reader.damaged();
        }
        skipped = true;
    }
}
