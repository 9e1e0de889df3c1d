package spindrift.world.film;

import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;

/**
 * A lightning strike that a script places.
 *
 * @param at action time from the scene's start
 * @param targetM where it meets the sea, from the scene's origin
 */
public record StagedStrike(Time at, Vec2 targetM) {}
