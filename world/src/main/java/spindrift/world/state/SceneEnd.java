package spindrift.world.state;

import java.util.Comparator;
import spindrift.actors.ship.ShipActor;
import spindrift.core.time.Time;

/**
 * The moment of a scene from which another goes on.
 *
 * @param tick the tick of the ships' simulation
 * @param sky the time of the sky's clock, which differs from the tick's after a time-lapse
 */
public record SceneEnd(long tick, Time sky) {
    public static final SceneEnd START = new SceneEnd(0, Time.ZERO);

    /** Orders by the tick, and then by the sky's clock. */
    public static final Comparator<SceneEnd> ORDER =
            Comparator.comparingLong(SceneEnd::tick).thenComparingLong(end -> end.sky.flicks());

    /** Returns the end at the tick nearest to a time of the action, with the sky as far ahead or behind as it is. */
    public static SceneEnd at(Time action, Time sky) {
        long tick = Math.max(Math.round(action.seconds() * ShipActor.TICKS_PER_SECOND), 0);
        return new SceneEnd(tick, timeOf(tick).plus(sky.minus(action)));
    }

    public Time action() {
        return timeOf(tick);
    }

    private static Time timeOf(long tick) {
        return Time.ofFraction(tick, ShipActor.TICKS_PER_SECOND);
    }
}
