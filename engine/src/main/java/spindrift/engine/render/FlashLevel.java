package spindrift.engine.render;

/**
 * The brightness of a view's lightning.
 *
 * @param light scales the light that bolts cast
 * @param bolts scales the bolts themselves
 */
public record FlashLevel(double light, double bolts) {
    public static final FlashLevel DARK = new FlashLevel(0, 0);
}
