package spindrift.farm.piece;

/** A frame that has been rendered or reused, with its fingerprint and pixel hash. */
public record Finished(long frame, String fingerprint, Pixels pixels) {}
