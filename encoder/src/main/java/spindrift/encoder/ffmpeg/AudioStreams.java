package spindrift.encoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;

/** Detects whether a video file has an audio stream. */
public final class AudioStreams {
    private AudioStreams() {}

    public static boolean anyIn(Path video) {
        try (Handles handles = new Handles()) {
            AVFormatContext container = new StreamReader(handles, video, AVMEDIA_TYPE_VIDEO).container();
            return IntStream.range(0, container.nb_streams())
                    .anyMatch(index -> container.streams(index).codecpar().codec_type() == AVMEDIA_TYPE_AUDIO);
        }
    }
}
