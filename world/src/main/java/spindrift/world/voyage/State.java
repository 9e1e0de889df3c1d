package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;

/** All that one tick knows of a body. */
@HashTag("State")
public record State(Way way, Spring heaveM, Spring pitchDeg, Spring rollDeg) {}
