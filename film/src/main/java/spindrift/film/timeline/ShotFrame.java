package spindrift.film.timeline;

import spindrift.film.Shot;

/** A frame's number and time, both counted from its shot's start. */
public record ShotFrame(Shot shot, long frame, double timeS) {}
