package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.time.Time;

/**
 * A title card with its timing, from its shot's start. The fades lie within that time. Without {@code from} or {@code
 * until}, it appears or disappears with its shot. {@code until} is exclusive, and may be in a later shot.
 */
public record TitleCue(
        @JsonProperty("card") TitleCard card,
        @JsonProperty("opacity") double opacity,
        @JsonProperty("from") Optional<Time> from,
        @JsonProperty("until") Optional<Time> until,
        @JsonProperty("fadeIn") Time fadeIn,
        @JsonProperty("fadeOut") Time fadeOut) {
    /** Returns the opacity at a time, given the progress, from 0 to 1, of the dissolves into and out of its shot. */
    public double opacityAt(Time now, Time shotLength, double fadedIn, double fadedOut) {
        Time since = now.minus(from.orElse(Time.ZERO));
        Time left = until.orElse(shotLength).minus(now);
        double coming = from.isPresent() ? (since.before(Time.ZERO) ? 0 : 1) : fadedIn;
        double going = until.isPresent() ? (Time.ZERO.before(left) ? 1 : 0) : 1 - fadedOut;
        return opacity * coming * going * fadeGain(since, fadeIn) * fadeGain(left, fadeOut);
    }

    private static double fadeGain(Time fromEdge, Time fade) {
        return fade.equals(Time.ZERO) ? 1 : Scalars.smoothstep(0, fade.seconds(), fromEdge.seconds());
    }
}
