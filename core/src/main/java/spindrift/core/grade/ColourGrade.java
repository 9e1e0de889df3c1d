package spindrift.core.grade;

import java.util.List;
import spindrift.core.digest.HashTag;

/** One frame's colour grade, without exposure and fade. It has two LUTs or letterboxes only in a dissolve. */
@HashTag("Treatment")
public record ColourGrade(WhiteBalance balance, Tone tone, List<LutLayer> luts, FilmGrain grain, List<Letterbox> bars) {
    public static final int MAX_LAYERS = 2;
    public static final ColourGrade NONE =
            new ColourGrade(WhiteBalance.NEUTRAL, Tone.NEUTRAL, List.of(), FilmGrain.NONE, List.of());

    public ColourGrade {
        luts = List.copyOf(luts);
        bars = List.copyOf(bars);
        if (Math.max(luts.size(), bars.size()) > MAX_LAYERS) {
            throw new IllegalArgumentException("A frame blends the grades of at most two shots");
        }
    }

    /** Interpolates towards another grade, for a dissolve. */
    public ColourGrade mix(ColourGrade other, double fraction) {
        return new ColourGrade(
                balance.mix(other.balance, fraction),
                tone.mix(other.tone, fraction),
                GradeLayer.crossFade(luts, other.luts, fraction),
                grain.mix(other.grain, fraction),
                GradeLayer.crossFade(bars, other.bars, fraction));
    }
}
