package spindrift.world.film;

import spindrift.engine.time.Time;

/**
 * A lint hazard that is intended in a shot, such as a dive. It changes no pixel.
 *
 * @param from with {@code to}, an inclusive span from the shot's start
 */
public record Allowance(Hazard hazard, Time from, Time to) {
    public boolean covers(Hazard met, Time shotTime) {
        return met == hazard && !shotTime.before(from) && !to.before(shotTime);
    }
}
