package spindrift.world.voyage;

/** All that one tick knows of a body. */
public record State(Way way, Spring heaveM, Spring pitchDeg, Spring rollDeg) {}
