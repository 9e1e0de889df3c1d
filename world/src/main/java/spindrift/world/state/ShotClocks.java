package spindrift.world.state;

import spindrift.engine.time.Time;
import spindrift.world.film.ClockMap;

/** A shot's two clocks, and the way from one to the other. */
record ShotClocks(ClockMap action, ClockMap sky) {
    /**
     * The scene's sky time when the shot first shows an action time. Before the shot, the two clocks run together. After
     * the last action time that it reaches, they do again.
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
