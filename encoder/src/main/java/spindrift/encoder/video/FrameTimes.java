package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_DISCARD;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_NOTIMESTAMPS;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_d2q;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;
import spindrift.core.time.FrameRate;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;

/** The presentation times of a video's frames, in seconds from the first, and the frame rate that they imply. */
final class FrameTimes {
    /** A file that has been through Matroska has its times rounded to this, whatever container it is in now. */
    private static final double MILLISECOND_S = 0.00101;

    /** Rates that differ by this share are one rate, such as 2997/100, 19001/634 and 30000/1001. */
    private static final double RATE_ROUNDING = 1e-5;

    /** FFmpeg plays a bare stream that states no rate at this one. */
    private static final FrameRate ASSUMED = new FrameRate(25, 1);

    private final double[] startsS;
    private final double lastLengthS;
    private final double toleranceS;
    private final Optional<FrameRate> stated;
    private final Optional<FrameRate> constant;

    /** @param startsS ascending, and empty if some frames have no times, as in AVI */
    private FrameTimes(double[] startsS, double lastLengthS, StreamReader reader) {
        AVStream stream = reader.stream();
        this.startsS = Arrays.stream(startsS).map(time -> time - startsS[0]).toArray();
        this.lastLengthS = lastLengthS;
        double meanS = startsS.length < 2 ? 0 : this.startsS[startsS.length - 1] / (startsS.length - 1);
        // A GIF's tick is a hundredth of a second. An AVI's is a whole frame, and rounds nothing.
        toleranceS = Math.max(MILLISECOND_S, Math.min(av_q2d(stream.time_base()), meanS / 3));
        stated = rateOf(stream.avg_frame_rate());
        Optional<FrameRate> header = rateOf(stream.codecpar().framerate());
        boolean bare = (reader.container().iformat().flags() & AVFMT_NOTIMESTAMPS) != 0;
        Optional<FrameRate> mean = meanS > 0 ? rateOf(av_d2q(1 / meanS, Integer.MAX_VALUE)) : Optional.of(ASSUMED);
        constant = Stream.of(header.filter(rate -> bare), stated, header, rateOf(stream.r_frame_rate()), mean)
                .flatMap(Optional::stream)
                .filter(this::fits)
                .findFirst();
    }

    /** Reads every packet of a file, without decoding. */
    static FrameTimes of(Path file) {
        try (Handles handles = new Handles()) {
            StreamReader reader = new StreamReader(handles, file, AVMEDIA_TYPE_VIDEO);
            double tickS = av_q2d(reader.stream().time_base());
            DoubleStream.Builder starts = DoubleStream.builder();
            long latest = Long.MIN_VALUE;
            double lastLengthS = 0;
            for (Optional<AVPacket> next = reader.next(); next.isPresent(); next = reader.next()) {
                AVPacket packet = next.get();
                if (packet.pts() == AV_NOPTS_VALUE) {
                    return new FrameTimes(new double[0], 0, reader);
                }
                // An edit list marks the frames that it leaves out.
                if ((packet.flags() & AV_PKT_FLAG_DISCARD) == 0 && packet.size() > 0) {
                    starts.add(packet.pts() * tickS);
                    lastLengthS = packet.pts() > latest ? packet.duration() * tickS : lastLengthS;
                    latest = Math.max(latest, packet.pts());
                }
            }
            return new FrameTimes(starts.build().sorted().toArray(), lastLengthS, reader);
        }
    }

    /** Returns the whole or NTSC rate that a stored rate was rounded from, or else that rate. Empty if it is unknown. */
    private static Optional<FrameRate> rateOf(AVRational stored) {
        if (stored.num() <= 0 || stored.den() <= 0) {
            return Optional.empty();
        }
        FrameRate rate = new FrameRate(stored.num(), stored.den());
        int whole = (int) Math.max(1, Math.min(FrameRate.MAX_FPS, Math.round(rate.perSecond())));
        return Stream.of(new FrameRate(whole, 1), new FrameRate(whole * 1000, 1001), rate)
                .filter(standard -> areClose(standard, rate))
                .findFirst();
    }

    private static boolean areClose(FrameRate one, FrameRate other) {
        return Math.abs(one.perSecond() / other.perSecond() - 1) < RATE_ROUNDING;
    }

    private boolean fits(FrameRate rate) {
        return IntStream.range(0, startsS.length)
                .allMatch(i -> Math.abs(startsS[i] - rate.secondsAt(i)) <= toleranceS + RATE_ROUNDING * startsS[i]);
    }

    boolean isConstant() {
        return constant.isPresent();
    }

    /** Returns the constant rate, or the mean of a variable one. */
    FrameRate rate() {
        return constant.or(() -> stated).orElse(ASSUMED);
    }

    /** Whether two constant rates are the same, as nearly as the files can tell. */
    boolean hasRateOf(FrameTimes other) {
        return areClose(rate(), other.rate())
                || (isRounded() && fits(other.rate()))
                || (other.isRounded() && other.fits(rate()));
    }

    /** Whether the rate is known only from rounded times, so that others near it would fit as well. */
    private boolean isRounded() {
        FrameRate rate = rate();
        return startsS.length > 0 && rate.denominator() != 1 && rate.denominator() != 1001;
    }

    /** Returns how far the container's rounding may have moved a time. */
    double toleranceS() {
        return toleranceS;
    }

    /** Returns the longest time from one frame to the next. */
    double longestFrameS() {
        return IntStream.range(1, startsS.length)
                .mapToDouble(i -> startsS[i] - startsS[i - 1])
                .max()
                .orElse(0);
    }

    /** Returns the time at which a frame gives way to the next, or the video ends. */
    double endS(long frame) {
        if (frame >= startsS.length || isConstant()) {
            return rate().secondsAt(frame + 1);
        }
        return frame + 1 < startsS.length ? startsS[(int) frame + 1] : startsS[(int) frame] + lastLengthS;
    }
}
