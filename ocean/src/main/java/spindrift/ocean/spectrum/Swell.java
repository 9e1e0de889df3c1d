package spindrift.ocean.spectrum;

import spindrift.core.digest.HashTag;

/** Long waves from a bearing, independent of the local wind. The height is the significant one, or 0 for none. */
@HashTag("Swell")
public record Swell(double heightM, double periodS, double fromDeg) {
    public static final Swell NONE = new Swell(0, 11, 270);
}
