package spindrift.actors.state;

/**
 * The state of a ship's sails. Every value changes smoothly.
 *
 * @param set how much sail is set, from 0, furled, to 1
 * @param braceDeg the yards' angle from square, clockwise from above. It is positive with the wind from port
 * @param fill 1 when the sails are full, 0 when they luff or hang, and -1 when they are pressed back on the masts
 * @param heelDeg the heel that the wind causes. It is positive to starboard
 */
public record SailState(double set, double braceDeg, double fill, double heelDeg) {
    public static final SailState FURLED = new SailState(0, 0, 0, 0);
}
