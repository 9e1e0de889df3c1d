package spindrift.core.ground;

import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Gives the height of the land or seabed at world positions. The open sea's floor is at -32 m. */
@FunctionalInterface
public interface TerrainQuery {
    /** The levels of detail of an answer, cheapest first. Changing a caller's level moves what it places. */
    enum Detail {
        /** The top surface before erosion, fractures and levelling. It is quick, and can be off by several metres. */
        COARSE,

        /** {@link #FINE} on land and in shallow water, and {@link #COARSE} where the sea is too deep for a keel. */
        ADAPTIVE,

        /** The top surface of the cooked island, on a 2.3 m grid. Its first use for each island takes seconds. */
        FINE,

        /** The cooked mesh itself, with its arches and overhangs. It needs the whole cooked island. */
        MESH
    }

    /**
     * Returns the height of the ground below a point or, if the point is buried, of the surface above it. The point's
     * own height matters only to {@link Detail#MESH}, since the other levels have one surface.
     */
    double heightM(Vec3 pointM, Detail detail);

    /** Returns the height of the top surface. */
    default double heightM(Vec2 atM, Detail detail) {
        return heightM(atM.atHeight(Double.MAX_VALUE), detail);
    }

    /** Returns a point's height above the ground, which is negative if it is buried. */
    default double clearanceM(Vec3 pointM, Detail detail) {
        return pointM.y() - heightM(pointM, detail);
    }
}
