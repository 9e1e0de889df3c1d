package spindrift.world.film;

import spindrift.engine.curve.Curve;
import spindrift.engine.time.Time;

/**
 * Takes a shot's own time to its scene's.
 *
 * @param from the scene's time at the shot's start
 * @param speed scene seconds per shot second, over the shot: 1 is real time, and 0 freezes
 */
public record ClockMap(Time from, Curve speed) {
    public static ClockMap realTime(Time from) {
        return new ClockMap(from, Curve.constant(1));
    }

    public Time sceneTimeAt(Time shotTime) {
        return from.plus(Time.ofSeconds(speed.integral(0, shotTime.seconds())));
    }
}
