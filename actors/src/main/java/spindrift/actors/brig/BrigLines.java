package spindrift.actors.brig;

import spindrift.actors.boat.Hull;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The shape of the brig's starboard side. A level is a height amidships, and above the waterline it rises with the
 * sheer. A station is a z of the waterline, and towards the ends it leans with the stem and the stern.
 */
final class BrigLines {
    static final double HALF_LENGTH_M = Hull.BRIG.lengthM() / 2;
    static final double KEEL_M = -Hull.BRIG.draftM();

    /** The level at which the planking meets the keel. */
    static final double RABBET_M = KEEL_M + 0.3;

    static final double DECK_M = 1.55;
    static final double RAIL_M = 3;

    /** The level at which the counter turns up into the transom. */
    static final double KNUCKLE_M = 1.3;

    static final double BULWARK_THICKNESS_M = 0.18;

    /** The z of the cabin's forward bulkhead. Its roof is the poop, which is level with the rail. */
    static final double CABIN_M = 11.8;

    /** Stations are upright between these, so that gun ports are too. */
    private static final double UPRIGHT_FROM_M = -10.4;

    private static final double WIDEST_LEVEL_M = 0.75;
    private static final double FULL_SHEER_M = 1.2;

    private BrigLines() {}

    static Vec3 side(double stationM, double levelM) {
        double zM = stationM < 0
                ? stationM + lean(stationM, UPRIGHT_FROM_M, -HALF_LENGTH_M) * (stemM(levelM) + HALF_LENGTH_M)
                : stationM + lean(stationM, CABIN_M, HALF_LENGTH_M) * (sternM(levelM) - HALF_LENGTH_M);
        return at(zM, levelM);
    }

    /** Returns the point of the side at a z and a level. */
    static Vec3 at(double zM, double levelM) {
        return new Vec3(halfWidthM(zM, levelM), heightM(zM, levelM), zM);
    }

    /** Returns the point of the bulwark's inner face that is opposite a point of the side. */
    static Vec3 inside(double stationM, double levelM) {
        Vec3 outer = side(stationM, levelM);
        double inM = BULWARK_THICKNESS_M * Scalars.smoothstep(UPRIGHT_FROM_M, -HALF_LENGTH_M, stationM);
        return new Vec3(Math.max(outer.x() - BULWARK_THICKNESS_M, 0), outer.y(), outer.z() + inM);
    }

    static Vec3 outwards(double zM, double levelM) {
        Vec3 along = at(zM + 0.05, levelM).minus(at(zM - 0.05, levelM));
        return at(zM, levelM + 0.02).minus(at(zM, levelM - 0.02)).cross(along).normalized();
    }

    /** Returns a point of the counter or the transom. {@code across} runs from -1 to port to 1 to starboard. */
    static Vec3 stern(double across, double levelM) {
        Vec3 corner = side(HALF_LENGTH_M, levelM);
        double roundM = 0.045 * corner.x() * corner.x() * (1 - across * across);
        return new Vec3(across * corner.x(), corner.y(), corner.z() + roundM);
    }

    static Vec3 deck(double xM, double zM) {
        return new Vec3(xM, heightM(zM, zM > CABIN_M ? RAIL_M : DECK_M), zM);
    }

    static double heightM(double zM, double levelM) {
        return levelM + sheerM(zM) * Scalars.clamp(levelM / FULL_SHEER_M, 0, 1);
    }

    static double levelM(double yM, double zM) {
        double sheerM = sheerM(zM);
        return yM - sheerM * Scalars.clamp(yM / (FULL_SHEER_M + sheerM), 0, 1);
    }

    /** Returns the z of the planking's forward end. */
    static double stemM(double levelM) {
        double depth = depth(levelM);
        return -HALF_LENGTH_M - 0.02 - 0.38 * levelM + 0.012 * levelM * levelM + 1.9 * depth * depth * depth * depth;
    }

    /** Returns the z of the side's after end. */
    static double sternM(double levelM) {
        double counter = Scalars.clamp((levelM - 0.3) / (KNUCKLE_M - 0.3), 0, 1);
        return HALF_LENGTH_M
                + 0.1 * Math.min(levelM, 0)
                + counter * (1.4 - 0.4 * counter)
                + 0.27 * Math.max(levelM - KNUCKLE_M, 0);
    }

    /** At the waterline this is the outline of hull.glsl. It is bluffer above, and finer below. */
    private static double halfWidthM(double zM, double levelM) {
        double depth = depth(levelM);
        double above = Scalars.smoothstep(0, 2.6, levelM);
        double overM = levelM - WIDEST_LEVEL_M;
        double sectionM = levelM < 0
                ? 3.8 * StrictMath.pow(1 - StrictMath.pow(depth, 2.3), 0.62)
                : 3.87 - (overM < 0 ? 0.07 * overM * overM / (WIDEST_LEVEL_M * WIDEST_LEVEL_M) : 0.07 * overM * overM);
        double reachM = zM < 0 ? -stemM(levelM) : sternM(levelM) + 4.6 * Scalars.smoothstep(0.1, 1.5, levelM);
        double fullness = zM < 0 ? 2.6 + 1.2 * above - 0.6 * depth : 2.6 + 0.3 * above - 0.9 * depth * depth;
        double taper = zM < 0 ? 0.7 - 0.17 * above + 0.5 * depth * depth : 0.7 + 1.3 * depth * depth;
        return sectionM * StrictMath.pow(Math.max(1 - StrictMath.pow(Math.abs(zM) / reachM, fullness), 0), taper);
    }

    private static double depth(double levelM) {
        return Scalars.clamp(levelM / RABBET_M, 0, 1);
    }

    private static double lean(double stationM, double fromM, double endM) {
        double share = Math.max((stationM - fromM) / (endM - fromM), 0);
        return share * (0.4 + 0.6 * share);
    }

    private static double sheerM(double zM) {
        double along = (zM - 1) / 15;
        return (along < 0 ? 0.62 : 0.66) * along * along;
    }
}
