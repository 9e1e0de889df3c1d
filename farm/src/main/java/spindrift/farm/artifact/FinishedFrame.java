package spindrift.farm.artifact;

/** A frame that has been rendered or reused, with its fingerprint and pixel hash. */
public record FinishedFrame(long frame, String fingerprint, PixelSummary pixels) {}
