package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.math.Scalars;

/**
 * How a shot begins and ends, in frames.
 *
 * @param dissolve centred on the cut into this shot
 * @param handles if it is filmed for an editor: so many at each end lie outside the cut, and the dissolve is left undone
 */
public record Edit(@JsonProperty("dissolve") long dissolve, @JsonProperty("fadeIn") long fadeIn, @JsonProperty("fadeOut") long fadeOut, @JsonProperty("handles") Optional<Long> handles) {
    public static final Edit CUTS = new Edit(0, 0, 0, Optional.empty());

    /** The dissolve's frames before the cut, where this shot is filmed before its start. */
    public long beforeCut() {
        return dissolve / 2;
    }

    /** Those from the cut on, where the shot before is filmed past its end. */
    public long afterCut() {
        return dissolve - beforeCut();
    }

    /** The frame at which the shot's own time is 0. */
    public long start() {
        return handles.orElse(0L);
    }

    /** Whether the film itself dissolves into this shot. */
    public boolean mixes() {
        return dissolve > 0 && handles.isEmpty();
    }

    /** This shot's share of the picture, at a number of frames from its start. */
    public double shareAt(double frame) {
        if (!mixes()) {
            return frame < 0 ? 0 : 1;
        }
        return Scalars.smoothstep((double) -beforeCut() - 0.5, (double) afterCut() - 0.5, frame);
    }

    /** What the fades leave of a frame. The first frame and the last are black. */
    public double leftAt(double frame, long frameCount) {
        double rising = fadeIn == 0 ? 1 : Scalars.clamp((frame - (double) start()) / (double) fadeIn, 0, 1);
        double falling = fadeOut == 0
                ? 1
                : Scalars.clamp(((double) (frameCount - start() - 1) - frame) / (double) fadeOut, 0, 1);
        return rising * falling;
    }
}
