package spindrift.world.render;

/**
 * The brightness of a view's lightning.
 *
 * @param light scales the light that bolts cast
 * @param bolts scales the bolts themselves
 */
record FlashLevel(double light, double bolts) {
    static final FlashLevel DARK = new FlashLevel(0, 0);
}
