package spindrift.film;

import spindrift.core.limit.Limit;

/** The allowed ranges for grades. */
public final class GradeLimits {
    public static final Limit EXPOSURE = new Limit("Exposure", -16, 16, " stops");
    public static final Limit WHITE_BALANCE = new Limit("The white balance", 2500, 15_000, " kelvin");
    public static final Limit TINT = new Limit("The tint", -50, 50, "");
    public static final Limit CONTRAST = new Limit("Contrast", 0.25, 2, "");
    public static final Limit SATURATION = new Limit("Saturation", 0, 2, "");
    public static final Limit VIGNETTE = new Limit("The vignette", 0, 1, "");
    public static final Limit GRAIN = new Limit("Grain", 0, 1, "");
    public static final Limit GRAIN_SIZE = new Limit("The size of grain", 0.5, 4, "");
    public static final Limit LETTERBOX = new Limit("The letterbox's ratio of width to height", 0.25, 4, "");
    public static final Limit LUT_STRENGTH = new Limit("A LUT's strength", 0, 1, "");

    private GradeLimits() {}
}
