package spindrift.studio.atlas;

import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec2;
import spindrift.world.film.Limit;

/**
 * The square of the world that is mapped.
 *
 * @param radiusM half of its side
 */
public record Area(Vec2 centreM, double radiusM) {
    public static final double USUAL_RADIUS_M = 50_000;
    public static final double SMALLEST_RADIUS_M = 500;
    public static final double LARGEST_RADIUS_M = 300_000;

    public Area {
        if (!(radiusM >= SMALLEST_RADIUS_M && radiusM <= LARGEST_RADIUS_M)) {
            throw new BadInputException("A map's radius must be from " + Limit.plain(SMALLEST_RADIUS_M / 1000) + " to "
                    + Limit.plain(LARGEST_RADIUS_M / 1000) + " km, not " + Limit.plain(radiusM / 1000)
                    + " km. Write it like --radius 50km.");
        }
    }

    /** Returns whether a position lies in this area, or within a margin of it. */
    boolean holds(Vec2 placeM, double marginM) {
        Vec2 offM = placeM.minus(centreM);
        return Math.max(Math.abs(offM.x()), Math.abs(offM.z())) <= radiusM + marginM;
    }

    /** Returns the distance from the centre to a corner. */
    double reachM() {
        return Math.sqrt(2) * radiusM;
    }
}
