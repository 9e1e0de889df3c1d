package spindrift.world.state;

/**
 * What is done to a frame's light before it is shown.
 *
 * @param exposureStops added to the exposure that hour and weather give
 */
public record Grade(double exposureStops) {
    public static final Grade NEUTRAL = new Grade(0);
}
