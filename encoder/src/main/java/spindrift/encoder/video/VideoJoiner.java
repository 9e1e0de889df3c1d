package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale_q;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;
import spindrift.core.error.MachineException;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;

/** Joins silent segments of the same settings without re-encoding. The sound is encoded here, so it is seamless. */
public final class VideoJoiner {
    private VideoJoiner() {}

    /** Publishes the joined video with a note in its trailer, and runs {@code progress} once for each frame. */
    public static void join(
            Path destination, VideoSettings settings, List<Path> segments, String note, Runnable progress) {
        try (Handles handles = new Handles()) {
            Muxer muxer = new Muxer(handles, destination, settings);
            AVRational frameTime =
                    av_make_q(settings.rate().denominator(), settings.rate().numerator());
            AVStream sample = new StreamReader(handles, segments.get(0), AVMEDIA_TYPE_VIDEO).stream();
            Muxer.PacketStream pictures = muxer.add(sample.codecpar(), frameTime);
            muxer.start();
            for (Path segment : segments) {
                long first = muxer.frameCount();
                readPackets(segment, sample, frameTime, packet -> {
                    pictures.write(packet.pts(first + packet.pts()));
                    progress.run();
                    muxer.endFrame();
                });
            }
            muxer.finish();
            muxer.declareLevel();
            muxer.publish(note);
        }
    }

    static byte[] headersOf(AVStream stream) {
        byte[] bytes = new byte[stream.codecpar().extradata_size()];
        if (bytes.length > 0) {
            stream.codecpar().extradata().get(bytes);
        }
        return bytes;
    }

    /** Passes on each packet of a segment, with its frame number in the segment as its pts. */
    private static void readPackets(Path segment, AVStream sample, AVRational frameTime, Consumer<AVPacket> receiver) {
        try (Handles reading = new Handles()) {
            StreamReader reader = new StreamReader(reading, segment, AVMEDIA_TYPE_VIDEO);
            if (!Arrays.equals(headersOf(sample), headersOf(reader.stream()))) {
                throw new MachineException(
                        segment
                                + " was encoded otherwise than the rest, as by another GPU or driver. Run the job again with --force.");
            }
            for (Optional<AVPacket> next = reader.next(); next.isPresent(); next = reader.next()) {
                AVPacket packet = next.get();
                receiver.accept(
                        packet.pts(av_rescale_q(packet.pts(), reader.stream().time_base(), frameTime)));
            }
        }
    }
}
