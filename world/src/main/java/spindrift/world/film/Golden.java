package spindrift.world.film;

/**
 * A frame that is compared with a baseline.
 *
 * @param frame from the shot's start
 */
public record Golden(String label, long frame) {
    public Golden {
        Names.check("A golden frame's label", label);
    }
}
