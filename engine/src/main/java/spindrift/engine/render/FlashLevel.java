package spindrift.engine.render;

/** The brightness of a view's lightning: factors for the light that bolts cast, and for the bolts themselves. */
public record FlashLevel(double light, double bolts) {
    public static final FlashLevel DARK = new FlashLevel(0, 0);
}
