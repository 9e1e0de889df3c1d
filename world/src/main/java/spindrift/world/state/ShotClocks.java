package spindrift.world.state;

import spindrift.core.time.Time;
import spindrift.film.ClockMap;

/** A shot's action and sky clocks, with the conversion between them. */
record ShotClocks(ClockMap action, ClockMap sky) {
    /**
     * Returns the sky time at which the shot first reaches an action time. Before the shot, and after the last action
     * time that it reaches, the two clocks advance at the same rate.
     */
    Time skyAt(Time actionTime) {
        if (action.equals(sky) || actionTime.before(action.from())) {
            return actionTime.plus(sky.from().minus(action.from()));
        }
        Time shotTime = action.shotTimeAt(actionTime);
        Time beyond = actionTime.minus(action.sceneTimeAt(shotTime));
        return sky.sceneTimeAt(shotTime).plus(beyond);
    }
}
