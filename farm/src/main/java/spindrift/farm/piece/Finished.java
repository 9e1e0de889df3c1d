package spindrift.farm.piece;

/** A frame of a job that needs no more rendering. */
public record Finished(long frame, String fingerprint, Pixels pixels) {}
