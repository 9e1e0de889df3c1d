package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;

/** The whole simulation state of a floating body at one tick. */
@HashTag("State")
public record State(Way way, Spring heaveM, Spring pitchDeg, Spring rollDeg) {}
