package spindrift.actors.boat;

import java.util.Optional;
import spindrift.core.curve.Curve;

/**
 * What decides how a built-in hull is drawn, apart from its pose and its surroundings.
 *
 * @param name its actor's name, which seeds its smoke
 * @param scale its size, as a multiple of the standard hull's
 * @param opacity below 1 for a ghost
 * @param anchored whether it lies at anchor
 * @param lamps how far its lamps are on over time, from 0 to 1. With none, they come on at dusk
 */
public record BoatLook(
        String name, Hull hull, double scale, double opacity, Livery livery, boolean anchored, Optional<Curve> lamps) {
    /** Returns the look of a hull under way, in its standard colours. */
    public static BoatLook standard(Hull hull, double scale, double opacity) {
        return new BoatLook(hull.name(), hull, scale, opacity, Livery.STANDARD, false, Optional.empty());
    }
}
