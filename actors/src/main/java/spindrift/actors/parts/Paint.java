package spindrift.actors.parts;

import spindrift.core.math.Rgb;

/** A finish with a linear colour. */
public record Paint(Finish finish, Rgb colour) {
    public static final Paint WHITE = new Paint(Finish.ENAMEL, 0.74, 0.7, 0.6);
    public static final Paint BUFF = new Paint(Finish.ENAMEL, 0.42, 0.24, 0.085);
    public static final Paint RED = new Paint(Finish.ENAMEL, 0.3, 0.022, 0.01);
    public static final Paint GREEN = new Paint(Finish.ENAMEL, 0.014, 0.075, 0.045);
    public static final Paint BLACK = new Paint(Finish.ENAMEL, 0.018, 0.018, 0.02);
    public static final Paint IRON = new Paint(Finish.CLOTH, 0.045, 0.033, 0.027);
    public static final Paint BRASS = new Paint(Finish.METAL, 0.85, 0.45, 0.15);
    public static final Paint TEAK = new Paint(Finish.VARNISH, 0.155, 0.055, 0.018);
    public static final Paint PINE = new Paint(Finish.VARNISH, 0.33, 0.155, 0.05);
    public static final Paint DEAL = new Paint(Finish.TIMBER, 0.28, 0.19, 0.11);
    public static final Paint PLANKS = new Paint(Finish.DECK, 1, 1, 1);
    public static final Paint CANVAS = new Paint(Finish.CLOTH, 0.56, 0.51, 0.4);
    public static final Paint TARPAULIN = new Paint(Finish.CLOTH, 0.04, 0.06, 0.045);
    public static final Paint HEMP = new Paint(Finish.CLOTH, 0.27, 0.19, 0.11);
    public static final Paint TAR = new Paint(Finish.CLOTH, 0.035, 0.03, 0.026);
    public static final Paint GLASS = new Paint(Finish.WINDOW, 1, 1, 1);
    public static final Paint WHITE_LAMP = new Paint(Finish.WHITE_LAMP, 0.5, 0.5, 0.45);
    public static final Paint RED_LAMP = new Paint(Finish.RED_LAMP, 0.4, 0.01, 0.01);
    public static final Paint GREEN_LAMP = new Paint(Finish.GREEN_LAMP, 0.01, 0.25, 0.1);

    public Paint(Finish finish, double red, double green, double blue) {
        this(finish, new Rgb(red, green, blue));
    }

    /** Returns the same colour on riveted plates. */
    public Paint riveted() {
        return new Paint(Finish.RIVETED, colour);
    }

    public Paint times(double factor) {
        return new Paint(finish, colour.times(factor));
    }
}
