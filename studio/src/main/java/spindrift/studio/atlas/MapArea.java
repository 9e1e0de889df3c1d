package spindrift.studio.atlas;

import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;

/** The square of the world that is mapped. Its radius is half of its side. */
public record MapArea(Vec2 centreM, double radiusM) {
    public static final double DEFAULT_RADIUS_M = 50_000;
    public static final double MIN_RADIUS_M = 500;
    public static final double MAX_RADIUS_M = 300_000;

    public MapArea {
        if (!(radiusM >= MIN_RADIUS_M && radiusM <= MAX_RADIUS_M)) {
            throw new BadInputException("A map's radius must be from " + Limit.format(MIN_RADIUS_M / 1000) + " to "
                    + Limit.format(MAX_RADIUS_M / 1000) + " km, not " + Limit.format(radiusM / 1000)
                    + " km. Write it like --radius 50km.");
        }
    }

    /** Returns whether a position lies in this area, or within a margin of it. */
    boolean contains(Vec2 placeM, double marginM) {
        Vec2 offM = placeM.minus(centreM);
        return Math.max(Math.abs(offM.x()), Math.abs(offM.z())) <= radiusM + marginM;
    }

    /** Returns the distance from the centre to a corner. */
    double halfDiagonalM() {
        return Math.sqrt(2) * radiusM;
    }
}
