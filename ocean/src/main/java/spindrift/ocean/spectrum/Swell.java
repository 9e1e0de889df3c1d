package spindrift.ocean.spectrum;

import spindrift.core.digest.HashTag;

/**
 * Long waves from far away, independent of the local wind.
 *
 * @param heightM significant height; 0 for none
 * @param fromDeg the bearing that it comes from
 */
@HashTag("Swell")
public record Swell(double heightM, double periodS, double fromDeg) {
    public static final Swell NONE = new Swell(0, 11, 270);
}
