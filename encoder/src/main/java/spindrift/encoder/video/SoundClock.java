package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avformat.AVFMT_GENERIC_INDEX;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_TS_DISCONT;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.util.OptionalDouble;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import spindrift.core.sound.SampleRate;
import spindrift.encoder.ffmpeg.StreamReader;

/**
 * Tracks the timestamps of decoded audio, and computes the silence to insert or samples to drop to keep it in sync. A
 * file starts with its first picture or its first sound, whichever is earlier.
 */
final class SoundClock {
    /** Sound that leads the first picture by less is an encoder's delay that the container could not mark. */
    private static final double LONGEST_ENCODER_DELAY_S = 0.05;

    /** A recorder's timestamps wander by up to this where no sound is missing. */
    private static final double JITTER_S = 0.08;

    /** Matroska rounds each time to a millisecond. */
    private static final double ROUNDING_S = 0.0015;

    /** In a broadcast format, a longer jump is a new clock and not a pause. */
    private static final double LONGEST_PAUSE_S = 10;

    private final double tickS;
    private final double unmarkedDelayS;
    private final OptionalDouble firstPictureS;
    private final boolean storesTimes;
    private final boolean countsSamples;
    private final boolean restarts;

    /** The timestamp that the next frame has if nothing is missing. It is empty before the first. */
    private OptionalDouble expectedS = OptionalDouble.empty();

    SoundClock(StreamReader reader) {
        tickS = av_q2d(reader.stream().time_base());
        unmarkedDelayS = reader.stream().codecpar().initial_padding() > 0 ? 0 : LONGEST_ENCODER_DELAY_S;
        firstPictureS = reader.videoStream().stream()
                .filter(video -> video.start_time() != AV_NOPTS_VALUE)
                .mapToDouble(video -> video.start_time() * av_q2d(video.time_base()))
                .findFirst();
        AVInputFormat format = reader.container().iformat();
        String name = format.name().getString();
        countsSamples = name.equals("flac");
        // FFmpeg makes up the times of a bare stream, such as MP3, and they go wrong where its rate changes.
        storesTimes = countsSamples || name.equals("ogg") || (format.flags() & AVFMT_GENERIC_INDEX) == 0;
        restarts = (format.flags() & AVFMT_TS_DISCONT) != 0;
    }

    /** Returns how many 48 kHz samples of silence go before the next frame, or if negative, how many of its own to drop. */
    long samplesBefore(AVFrame frame, boolean followsDamage) {
        boolean timed = storesTimes && frame.best_effort_timestamp() != AV_NOPTS_VALUE;
        double startS = timed ? frame.best_effort_timestamp() * tickS : expectedS.orElse(firstPictureS.orElse(0));
        double shiftS = expectedS.isEmpty() ? leadIn(startS) : 0;
        if (expectedS.isPresent()) {
            double lateS = startS - expectedS.getAsDouble();
            if (Math.abs(lateS) <= (followsDamage || countsSamples ? ROUNDING_S : JITTER_S)) {
                startS = expectedS.getAsDouble();
            } else if (lateS > 0 && !(restarts && lateS > LONGEST_PAUSE_S)) {
                shiftS = lateS;
            }
        }
        expectedS = OptionalDouble.of(startS + (double) frame.nb_samples() / frame.sample_rate());
        return Math.round(shiftS * SampleRate.PER_SECOND);
    }

    private double leadIn(double firstSoundS) {
        double lateS = firstSoundS - firstPictureS.orElse(firstSoundS);
        return lateS < -unmarkedDelayS || Math.abs(lateS) <= ROUNDING_S ? 0 : lateS;
    }
}
