package spindrift.world.film;

import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;

/**
 * A bolt and its flash, held at their peak.
 *
 * @param at from the scene's start
 * @param hold how long it stays lit; zero for a single frame at any frame rate
 * @param targetM where it meets the sea
 */
public record Latch(Time at, Time hold, Vec2 targetM) {
    /** Whether it shows in a frame, given the scene's time in that frame and in the one before. */
    public boolean litAt(Time now, Time frameBefore) {
        return !now.before(at) && (hold.equals(Time.ZERO) ? frameBefore.before(at) : now.before(at.plus(hold)));
    }
}
