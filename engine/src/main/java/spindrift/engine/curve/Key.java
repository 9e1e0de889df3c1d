package spindrift.engine.curve;

/** A value that a curve passes through. */
public record Key(double timeS, double value) {}
