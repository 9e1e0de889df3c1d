package spindrift.world.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.math.Scalars;
import spindrift.engine.time.Time;

/**
 * When a card shows, from its shot's start. The fades lie within that time.
 *
 * @param from if absent, it comes with its shot
 * @param until exclusive, and it may be in a later shot; if absent, it goes with its shot
 */
public record Cue(@JsonProperty("card") Card card, @JsonProperty("opacity") double opacity, @JsonProperty("from") Optional<Time> from, @JsonProperty("until") Optional<Time> until, @JsonProperty("fadeIn") Time fadeIn, @JsonProperty("fadeOut") Time fadeOut) {
    /** The shot's share of the picture is what has {@code arrived}, less what has {@code gone}. */
    public double opacityAt(Time now, Time shotLength, double arrived, double gone) {
        Time since = now.minus(from.orElse(Time.ZERO));
        Time left = until.orElse(shotLength).minus(now);
        double coming = from.isPresent() ? (since.before(Time.ZERO) ? 0 : 1) : arrived;
        double going = until.isPresent() ? (Time.ZERO.before(left) ? 1 : 0) : 1 - gone;
        return opacity * coming * going * risen(since, fadeIn) * risen(left, fadeOut);
    }

    private static double risen(Time fromEdge, Time fade) {
        return fade.equals(Time.ZERO) ? 1 : Scalars.smoothstep(0, fade.seconds(), fromEdge.seconds());
    }
}
