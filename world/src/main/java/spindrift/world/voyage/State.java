package spindrift.world.voyage;

/** The whole simulation state of a floating body at one tick. */
public record State(Way way, Spring heaveM, Spring pitchDeg, Spring rollDeg) {}
