package spindrift.film;

import spindrift.core.limit.Limit;

/** The allowed ranges for clocks, handles and music. */
public final class EditLimits {
    public static final Limit ACTION_SPEED = new Limit("The speed of action", 0, 100, "");
    public static final Limit SKY_SPEED = new Limit("The speed of the sky", 0, 100_000, "");
    public static final Limit GAIN = new Limit("A gain", Music.SILENT_DB, 24, " dB");
    public static final Limit HANDLES = new Limit("A handle", 0, 1000, " frames");

    private EditLimits() {}
}
