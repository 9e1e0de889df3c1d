package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.math.Scalars;

/**
 * A shot's dissolve, fades and handles, in frames. The dissolve is centred on the cut into this shot. Handles are
 * extra frames at each end for an external editor; if they are present, the dissolve is not rendered.
 */
public record Edit(
        @JsonProperty("dissolve") long dissolve,
        @JsonProperty("fadeIn") long fadeIn,
        @JsonProperty("fadeOut") long fadeOut,
        @JsonProperty("handles") Optional<Long> handles) {
    public static final Edit CUTS = new Edit(0, 0, 0, Optional.empty());

    /** Returns the number of dissolve frames before the cut, which show this shot before its start. */
    public long beforeCut() {
        return dissolve / 2;
    }

    /** Returns the number of dissolve frames from the cut on, which show the previous shot past its end. */
    public long afterCut() {
        return dissolve - beforeCut();
    }

    /** Returns the length of each handle, which is also the frame at which the shot's time is 0. */
    public long handleFrames() {
        return handles.orElse(0L);
    }

    /** Returns whether the dissolve into this shot is rendered. */
    public boolean dissolvesIn() {
        return dissolve > 0 && handles.isEmpty();
    }

    /** Returns this shot's blend weight against the previous shot, at a frame counted from its start. */
    public double dissolveWeightAt(double frame) {
        if (!dissolvesIn()) {
            return frame < 0 ? 0 : 1;
        }
        return Scalars.smoothstep((double) -beforeCut() - 0.5, (double) afterCut() - 0.5, frame);
    }

    /** Returns the gain of the fades at a frame. A fade's outermost frame is black. */
    public double fadeGainAt(double frame, long frameCount) {
        double rising = fadeIn == 0 ? 1 : Scalars.clamp((frame - (double) handleFrames()) / (double) fadeIn, 0, 1);
        double falling = fadeOut == 0
                ? 1
                : Scalars.clamp(((double) (frameCount - handleFrames() - 1) - frame) / (double) fadeOut, 0, 1);
        return rising * falling;
    }
}
