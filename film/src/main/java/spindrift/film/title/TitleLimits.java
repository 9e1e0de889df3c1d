package spindrift.film.title;

import spindrift.core.limit.Limit;

/** The allowed ranges for titles and logos. */
public final class TitleLimits {
    public static final Limit TITLE_SIZE =
            new Limit("The size of a title or a logo, as a share of the picture,", 0.005, 1, "");
    public static final Limit POSITION = new Limit("A position, as a share of the picture,", 0.01, 0.99, "");
    public static final Limit TRACKING = new Limit("Tracking", -0.1, 2, " em");
    public static final Limit LEADING = new Limit("Leading", 0.5, 5, " em");
    public static final Limit OPACITY = new Limit("An opacity, a shadow or a plate", 0, 1, "");

    private TitleLimits() {}
}
