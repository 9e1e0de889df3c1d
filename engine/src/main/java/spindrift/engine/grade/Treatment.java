package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;
import java.util.List;

/** One frame's colour grade, without exposure and fade. It has two LUTs or letterboxes only in a dissolve. */
@HashTag("Treatment")
public record Treatment(WhiteBalance balance, Tone tone, List<LutLayer> luts, FilmGrain grain, List<Bars> bars) {
    public static final int MOST_LAYERS = 2;
    public static final Treatment NONE =
            new Treatment(WhiteBalance.NEUTRAL, Tone.NEUTRAL, List.of(), FilmGrain.NONE, List.of());

    public Treatment {
        luts = List.copyOf(luts);
        bars = List.copyOf(bars);
        if (Math.max(luts.size(), bars.size()) > MOST_LAYERS) {
            throw new IllegalArgumentException("A frame blends the grades of at most two shots");
        }
    }

    /** Interpolates towards another grade, for a dissolve. */
    public Treatment towards(Treatment other, double share) {
        return new Treatment(
                balance.towards(other.balance, share),
                tone.towards(other.tone, share),
                Layer.crossFade(luts, other.luts, share),
                grain.towards(other.grain, share),
                Layer.crossFade(bars, other.bars, share));
    }
}
