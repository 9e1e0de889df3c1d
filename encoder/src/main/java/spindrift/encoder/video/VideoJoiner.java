package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale_q;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;
import spindrift.core.error.MachineException;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;
import spindrift.encoder.file.ChecksumTrailer;

/** Joins silent segments of the same settings without re-encoding. The sound is encoded here, so it is seamless. */
public final class VideoJoiner implements AutoCloseable {
    private final Handles handles;
    private final VideoSettings settings;
    private final Muxer muxer;
    private final AVRational frameTime;
    private final Muxer.PacketStream pictures;
    private final byte[] headers;

    private VideoJoiner(Handles handles, Path destination, VideoSettings settings, Path sampleSegment) {
        this.handles = handles;
        this.settings = settings;
        muxer = new Muxer(handles, destination, settings);
        frameTime = av_make_q(settings.rate().denominator(), settings.rate().numerator());
        try (Handles reading = new Handles()) {
            AVStream stream = new StreamReader(reading, sampleSegment, AVMEDIA_TYPE_VIDEO).stream();
            pictures = muxer.add(stream.codecpar(), frameTime);
            headers = headersOf(stream);
        }
        muxer.start();
    }

    /** Opens a joiner, which copies the stream's parameters from any one of the segments. */
    public static VideoJoiner open(Path destination, VideoSettings settings, Path sampleSegment) {
        return new Handles().buildOrClose(handles -> new VideoJoiner(handles, destination, settings, sampleSegment));
    }

    static byte[] headersOf(AVStream stream) {
        byte[] bytes = new byte[stream.codecpar().extradata_size()];
        if (bytes.length > 0) {
            stream.codecpar().extradata().get(bytes);
        }
        return bytes;
    }

    /** Appends a segment that a {@link VideoSink} wrote, and runs {@code progress} once for each frame. */
    public void append(Path segment, Runnable progress) {
        try (Handles reading = new Handles()) {
            StreamReader reader = new StreamReader(reading, segment, AVMEDIA_TYPE_VIDEO);
            if (!Arrays.equals(headers, headersOf(reader.stream()))) {
                throw new MachineException(
                        segment
                                + " was encoded otherwise than the rest, as by another GPU or driver. Run the job again with --force.");
            }
            long first = muxer.frameCount();
            for (Optional<AVPacket> next = reader.next(); next.isPresent(); next = reader.next()) {
                AVPacket packet = next.get();
                long shown = first + av_rescale_q(packet.pts(), reader.stream().time_base(), frameTime);
                pictures.write(packet.pts(shown));
                progress.run();
                muxer.endFrame();
            }
        }
    }

    /** Publishes the video with a note in a {@link ChecksumTrailer}. */
    public void finish(String note) {
        muxer.finish();
        muxer.declareLevel();
        settings.container().trailer().publish(muxer.file(), note);
    }

    @Override
    public void close() {
        handles.close();
    }
}
