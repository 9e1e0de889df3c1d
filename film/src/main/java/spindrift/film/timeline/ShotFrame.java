package spindrift.film.timeline;

import spindrift.film.Shot;

/**
 * A frame's position in its shot.
 *
 * @param frame from the shot's start
 * @param timeS from the shot's start
 */
public record ShotFrame(Shot shot, long frame, double timeS) {}
