package spindrift.actors.boat;

import spindrift.core.math.Rgb;

/** A finish with a linear colour. */
record Paint(Finish finish, Rgb colour) {
    static final Paint WHITE = new Paint(Finish.ENAMEL, 0.74, 0.7, 0.6);
    static final Paint BUFF = new Paint(Finish.ENAMEL, 0.42, 0.24, 0.085);
    static final Paint RED = new Paint(Finish.ENAMEL, 0.3, 0.022, 0.01);
    static final Paint GREEN = new Paint(Finish.ENAMEL, 0.014, 0.075, 0.045);
    static final Paint BLACK = new Paint(Finish.ENAMEL, 0.018, 0.018, 0.02);
    static final Paint IRON = new Paint(Finish.CLOTH, 0.045, 0.033, 0.027);
    static final Paint BRASS = new Paint(Finish.METAL, 0.85, 0.45, 0.15);
    static final Paint TEAK = new Paint(Finish.VARNISH, 0.155, 0.055, 0.018);
    static final Paint PINE = new Paint(Finish.VARNISH, 0.33, 0.155, 0.05);
    static final Paint DEAL = new Paint(Finish.TIMBER, 0.28, 0.19, 0.11);
    static final Paint PLANKS = new Paint(Finish.DECK, 1, 1, 1);
    static final Paint CANVAS = new Paint(Finish.CLOTH, 0.56, 0.51, 0.4);
    static final Paint TARPAULIN = new Paint(Finish.CLOTH, 0.04, 0.06, 0.045);
    static final Paint HEMP = new Paint(Finish.CLOTH, 0.27, 0.19, 0.11);
    static final Paint TAR = new Paint(Finish.CLOTH, 0.035, 0.03, 0.026);
    static final Paint GLASS = new Paint(Finish.WINDOW, 1, 1, 1);

    Paint(Finish finish, double red, double green, double blue) {
        this(finish, new Rgb(red, green, blue));
    }

    /** Returns the same colour on riveted plates. */
    Paint riveted() {
        return new Paint(Finish.RIVETED, colour);
    }

    Paint times(double factor) {
        return new Paint(finish, colour.times(factor));
    }
}
