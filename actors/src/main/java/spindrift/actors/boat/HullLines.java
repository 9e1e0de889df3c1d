package spindrift.actors.boat;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The shape of the steamer's starboard side. A station runs from -1 at the stem to 1 at the stern. A level is a height
 * amidships, and above the boot-topping it rises with the sheer.
 */
final class HullLines {
    static final double RAIL_M = 2.4;
    static final double KEEL_M = -Hull.STEAMER.draftM();

    private static final double BULWARK_M = 0.88;
    private static final double FLAT_M = 0.55;
    private static final double HALF_LENGTH_M = Hull.STEAMER.lengthM() / 2;

    private HullLines() {}

    /** Returns the station at a fraction of the way aft. They are denser at the ends, where the side curves most. */
    static double station(double share) {
        return -StrictMath.cos(Math.PI * share);
    }

    static Vec3 side(double station, double levelM) {
        double y =
                levelM <= FLAT_M ? levelM : FLAT_M + (levelM - FLAT_M) * (sheerM(station) - FLAT_M) / (RAIL_M - FLAT_M);
        double above = Math.max(levelM, 0) / RAIL_M;
        double below = Math.min(Math.max(levelM / KEEL_M, 0), 1);
        double bilge = StrictMath.pow(1 - StrictMath.pow(below, 4), 0.4);
        double counter = Scalars.smoothstep(0, 0.75, above);
        boolean fore = station < 0;
        double reachM = fore
                ? HALF_LENGTH_M + 0.4 + 0.5 * above + 0.25 * above * above - 1.1 * StrictMath.pow(below, 5)
                : HALF_LENGTH_M + 0.05 + 1.15 * counter + 0.25 * above - 1.3 * Scalars.smoothstep(0.1, 0.7, below);
        double fullness = (fore ? 3 + 0.9 * above * above : 2.65 + 1.3 * counter) - 0.5 * below * below;
        double sharpness = fore ? 0.95 - 0.2 * above * above : 0.7 - 0.2 * counter;
        double plan = StrictMath.pow(Math.max(0, 1 - StrictMath.pow(Math.abs(station), fullness)), sharpness);
        return new Vec3(Hull.STEAMER.beamM() / 2 * bilge * plan, y, station * reachM);
    }

    static Vec3 outwards(double station, double levelM) {
        Vec3 along = side(Math.min(station + 1e-3, 1), levelM).minus(side(Math.max(station - 1e-3, -1), levelM));
        return side(station, levelM + 0.01)
                .minus(side(station, levelM - 0.01))
                .cross(along)
                .normalized();
    }

    /** Returns the level at which the deck meets the side. */
    static double deckLevelM(double station) {
        return RAIL_M - BULWARK_M * (RAIL_M - FLAT_M) / (sheerM(station) - FLAT_M);
    }

    /** Returns the deck's point at an x and z of the ship's frame. */
    static Vec3 deck(double xM, double zM) {
        return new Vec3(xM, sheerM(stationAt(zM)) - BULWARK_M, zM);
    }

    /** Returns the top of the bulwark at approximately this z. */
    static Vec3 rail(double zM) {
        return side(stationAt(zM), RAIL_M);
    }

    private static double stationAt(double zM) {
        return zM / (HALF_LENGTH_M + 1.1);
    }

    private static double sheerM(double station) {
        double aft = station - 0.15;
        return RAIL_M + (aft < 0 ? 1.05 : 0.85) * aft * aft;
    }
}
