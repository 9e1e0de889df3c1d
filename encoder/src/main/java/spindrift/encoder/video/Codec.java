package spindrift.encoder.video;

import java.util.List;
import java.util.Locale;

/** A way to compress video. */
public enum Codec {
    H264("H.264", List.of(8, 10), 16, 51, 2, 0.05),
    HEVC("HEVC", List.of(10, 8), 18, 51, 2, 0.04),
    AV1("AV1", List.of(10, 8), 20, 63, 0, 0.04),
    VP9("VP9", List.of(8), 20, 63, 0, 0.05),
    PRORES("ProRes", List.of(10), 0, 0, 0, 0.45),
    FFV1("FFV1", List.of(16, 8), 0, 0, 0, 3);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Integer> bits;

    private final int usualCrf;
    private final int worstCrf;
    private final int reordering;
    private final double bytesPerPixel;

    Codec(String title, List<Integer> bits, int usualCrf, int worstCrf, int reordering, double bytesPerPixel) {
        this.title = title;
        this.bits = bits;
        this.usualCrf = usualCrf;
        this.worstCrf = worstCrf;
        this.reordering = reordering;
        this.bytesPerPixel = bytesPerPixel;
    }

    public String title() {
        return title;
    }

    /** The depths that it can store, the usual one first. */
    public List<Integer> bits() {
        return bits;
    }

    /** Low enough to keep foam and glitter, which are the first things that an encoder smears. */
    public int usualCrf() {
        return usualCrf;
    }

    /** 0 if its quality is fixed. */
    public int worstCrf() {
        return worstCrf;
    }

    /** No frame is shown more than this many places before its packet's: a pyramid of B-frames has two levels. */
    int reordering() {
        return reordering;
    }

    /** Roughly, at its usual depth and quality. */
    public double bytesPerPixel() {
        return bytesPerPixel;
    }

    /** As users and FFmpeg spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
