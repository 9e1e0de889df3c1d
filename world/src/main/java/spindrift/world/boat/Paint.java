package spindrift.world.boat;

import spindrift.engine.math.Rgb;

/** A finish in a linear colour. */
record Paint(Finish finish, Rgb colour) {
    static final Paint WHITE = new Paint(Finish.ENAMEL, 0.8, 0.77, 0.68);
    static final Paint BUFF = new Paint(Finish.ENAMEL, 0.58, 0.35, 0.12);
    static final Paint RED = new Paint(Finish.ENAMEL, 0.5, 0.035, 0.012);
    static final Paint GREEN = new Paint(Finish.ENAMEL, 0.02, 0.13, 0.075);
    static final Paint BLACK = new Paint(Finish.ENAMEL, 0.018, 0.018, 0.02);
    static final Paint IRON = new Paint(Finish.CLOTH, 0.045, 0.033, 0.027);
    static final Paint BRASS = new Paint(Finish.METAL, 0.8, 0.54, 0.2);
    static final Paint TEAK = new Paint(Finish.VARNISH, 0.27, 0.095, 0.028);
    static final Paint PINE = new Paint(Finish.VARNISH, 0.52, 0.26, 0.08);
    static final Paint DEAL = new Paint(Finish.TIMBER, 0.46, 0.31, 0.17);
    static final Paint PLANKS = new Paint(Finish.DECK, 1, 1, 1);
    static final Paint CANVAS = new Paint(Finish.CLOTH, 0.56, 0.51, 0.4);
    static final Paint TARPAULIN = new Paint(Finish.CLOTH, 0.06, 0.11, 0.085);
    static final Paint HEMP = new Paint(Finish.CLOTH, 0.36, 0.25, 0.13);
    static final Paint TAR = new Paint(Finish.CLOTH, 0.035, 0.03, 0.026);
    static final Paint GLASS = new Paint(Finish.WINDOW, 0.1, 0.125, 0.14);

    Paint(Finish finish, double red, double green, double blue) {
        this(finish, new Rgb(red, green, blue));
    }

    Paint times(double factor) {
        return new Paint(finish, colour.times(factor));
    }
}
