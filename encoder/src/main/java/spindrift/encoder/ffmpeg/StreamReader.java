package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_READ;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_probe_input_buffer2;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import spindrift.core.error.BadInputException;

/**
 * Reads the packets of the main video or audio stream of a local file, and opens no other file. Damaged video is an
 * error. Audio ends where the file stops being parseable, as it does in a player.
 */
public final class StreamReader {
    /** FFmpeg's names of the formats that list other files. */
    private static final Set<String> PLAYLISTS = Set.of("concat", "dash", "hls", "imf");

    private final Path file;
    private final boolean sound;
    private final AVIOContext input = new AVIOContext(null);
    private final AVFormatContext container;
    private final AVStream stream;
    private final AVPacket packet;

    /** @param mediaType {@code AVMEDIA_TYPE_VIDEO} or {@code AVMEDIA_TYPE_AUDIO} */
    public StreamReader(Handles handles, Path file, int mediaType) {
        this.file = file;
        sound = mediaType == AVMEDIA_TYPE_AUDIO;
        container = open(handles);
        stream = mainStream(mediaType)
                .orElseThrow(() -> new BadInputException(
                        file + " has no " + (sound ? "sound" : "video") + ". Choose another file."));
        packet = handles.packet();
    }

    private AVFormatContext open(Handles handles) {
        BytePointer url = handles.own(Ffmpeg.url(file), BytePointer::close);
        check(avio_open(input, url, AVIO_FLAG_READ));
        handles.onClose(() -> avio_close(input));
        AVInputFormat format = new AVInputFormat(null);
        check(av_probe_input_buffer2(input, format, url, null, 0, 0));
        if (PLAYLISTS.contains(format.name().getString())) {
            throw new BadInputException(file + " is a playlist, and the files or addresses that it lists are not"
                    + " opened. Give the " + (sound ? "sound" : "video") + " itself, as one file.");
        }
        AVFormatContext opened = handles.own(avformat_alloc_context(), context -> avformat_close_input(context));
        opened.pb(input).flags(opened.flags() | AVFormatContext.AVFMT_FLAG_CUSTOM_IO);
        AVDictionary options = new AVDictionary(null);
        // The file is open already. With no protocol allowed, no format can open another file or an address.
        av_dict_set(options, "protocol_whitelist", "none", 0);
        int result = avformat_open_input(opened, url, format, options);
        av_dict_free(options);
        check(result);
        check(avformat_find_stream_info(opened, (AVDictionary) null));
        return opened;
    }

    /** Returns the stream of a type that a player would play. Cover art is not a video. */
    private Optional<AVStream> mainStream(int mediaType) {
        int best = av_find_best_stream(container, mediaType, -1, -1, (AVCodec) null, 0);
        return best < 0
                ? Optional.empty()
                : IntStream.concat(IntStream.of(best), IntStream.range(0, container.nb_streams()))
                        .mapToObj(container::streams)
                        .filter(each -> each.codecpar().codec_type() == mediaType
                                && (each.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
                        .findFirst();
    }

    public AVFormatContext container() {
        return container;
    }

    public AVStream stream() {
        return stream;
    }

    /** Returns whether a video file has an audio stream. */
    public static boolean hasSound(Path video) {
        try (Handles handles = new Handles()) {
            AVFormatContext container = new StreamReader(handles, video, AVMEDIA_TYPE_VIDEO).container;
            return IntStream.range(0, container.nb_streams())
                    .anyMatch(index -> container.streams(index).codecpar().codec_type() == AVMEDIA_TYPE_AUDIO);
        }
    }

    /** Returns the file's video stream, if it has one. */
    public Optional<AVStream> videoStream() {
        return mainStream(AVMEDIA_TYPE_VIDEO);
    }

    /** Returns the next packet, which is valid until the next call, or empty at the end. */
    public Optional<AVPacket> next() {
        int result;
        do {
            av_packet_unref(packet);
            result = av_read_frame(container, packet);
        } while (result == AVERROR_EAGAIN() || (result >= 0 && packet.stream_index() != stream.index()));
        if (result >= 0) {
            return Optional.of(packet);
        }
        // Some formats report a disk's error as the end of the file.
        check(input.error());
        if (result != AVERROR_EOF && !sound) {
            throw damaged();
        }
        return Optional.empty();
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

    /** Returns the error for a truncated or damaged video. */
    public BadInputException damaged() {
        return new BadInputException(file + " is cut short or damaged. Copy or encode it again.");
    }
}
