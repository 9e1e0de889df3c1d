package spindrift.world.render;

/**
 * How much of its lightning a picture gets.
 *
 * @param light scales what the bolts light up
 * @param bolts scales the bolts themselves
 */
record FlashLevel(double light, double bolts) {
    static final FlashLevel DARK = new FlashLevel(0, 0);
}
