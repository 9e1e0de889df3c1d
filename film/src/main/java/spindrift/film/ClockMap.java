package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.limit.Limit;
import spindrift.core.math.Scalars;
import spindrift.core.time.Time;

/** Remaps shot time to scene time, starting at {@code from}. A keyed speed of 1 is real time, and 0 freezes. */
public record ClockMap(
        @JsonProperty("from") Time from,
        @JsonProperty("speed") Curve speed) {
    public static final Limit ACTION_SPEED = new Limit("The speed of action", 0, 100, "");
    public static final Limit SKY_SPEED = new Limit("The speed of the sky", 0, 100_000, "");

    private static final int BISECTIONS = 60;

    /** The longest possible shot. Searching no further keeps the fastest sky clock within {@link Time}'s range. */
    private static final double LONGEST_S = 86_400;

    public static ClockMap realTime(Time from) {
        return new ClockMap(from, Curve.constant(1));
    }

    public Time sceneTimeAt(Time shotTime) {
        return from.plus(Time.ofSeconds(speed.integral(0, shotTime.seconds())));
    }

    /** Returns the first shot time that reaches a scene time after {@code from}, or the time when the clock stops. */
    public Time shotTimeAt(Time sceneTime) {
        double wantedS = sceneTime.minus(from).seconds();
        Keyframe last = speed.keys().get(speed.keys().size() - 1);
        double keyedS = Scalars.clamp(last.timeS(), 0, LONGEST_S);
        double restS = wantedS - speed.integral(0, keyedS);
        if (restS > 0) {
            return Time.ofSeconds(last.value() > 0 ? Math.min(keyedS + restS / last.value(), LONGEST_S) : keyedS);
        }
        double low = 0;
        double high = keyedS;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (low + high) / 2;
            if (speed.integral(0, middle) < wantedS) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Time.ofSeconds(high);
    }
}
