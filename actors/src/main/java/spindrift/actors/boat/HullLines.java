package spindrift.actors.boat;

import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The shape of a steam ship's starboard side. A station runs from -1 at the stem to 1 at the stern. A level is the
 * height amidships on the steamer. It runs from the keel to the rail on any hull, and above the boot-topping it rises
 * with the sheer.
 */
public abstract class HullLines {
    public static final double RAIL_M = 2.4;
    public static final double KEEL_M = -Hull.STEAMER.draftM();
    private static final double FLAT_M = 0.55;
    private static final int REFINEMENTS = 2;

    private final double depthScale;
    private final double bulwarkM;
    private final double foreReachM;
    private final double aftReachM;

    /** Takes the bulwark's height, and the approximate distances from amidships to the ends of the rail. */
    protected HullLines(Hull hull, double bulwarkM, double foreReachM, double aftReachM) {
        depthScale = -hull.draftM() / KEEL_M;
        this.bulwarkM = bulwarkM;
        this.foreReachM = foreReachM;
        this.aftReachM = aftReachM;
    }

    /** Returns the distance from amidships to the stem or the stern, at a level. */
    protected abstract double reachM(boolean fore, double levelM);

    protected abstract double halfBeamM(double station, double levelM);

    /** Returns the rail's height. */
    protected abstract double sheerM(double station);

    /** Returns the station at a fraction of the way aft. They are denser at the ends, where the side curves most. */
    public static double station(double share) {
        return -StrictMath.cos(Math.PI * share);
    }

    public Vec3 side(double station, double levelM) {
        double lowM = levelM < 0 ? levelM * depthScale : levelM;
        double y =
                levelM <= FLAT_M ? lowM : FLAT_M + (levelM - FLAT_M) * (sheerM(station) - FLAT_M) / (RAIL_M - FLAT_M);
        return new Vec3(halfBeamM(station, levelM), y, station * reachM(station < 0, levelM));
    }

    /** Returns the inner face of a side of some thickness. */
    public Vec3 inside(double station, double levelM, double thicknessM) {
        Vec3 outer = side(station, levelM);
        return new Vec3(Math.max(0, outer.x() - thicknessM), outer.y(), outer.z() - station * thicknessM);
    }

    public Vec3 outwards(double station, double levelM) {
        Vec3 along = side(Math.min(station + 1e-3, 1), levelM).minus(side(Math.max(station - 1e-3, -1), levelM));
        return side(station, levelM + 0.01)
                .minus(side(station, levelM - 0.01))
                .cross(along)
                .normalized();
    }

    /** Returns a builder placed on the outside, with z pointing out of it. */
    public PartBuilder onSide(PartBuilder parts, double station, double levelM) {
        return parts.facing(side(station, levelM), outwards(station, levelM));
    }

    /** Returns a builder placed on the deck and tilted with its sheer. */
    public PartBuilder onDeck(PartBuilder parts, double xM, double zM) {
        double pitchDeg = deck(0, zM - 0.5).minus(deck(0, zM + 0.5)).elevationDeg();
        return parts.at(Pose.of(deck(xM, zM), 0, pitchDeg, 0));
    }

    /** Returns the level at which the deck meets the side. */
    public double deckLevelM(double station) {
        return RAIL_M - bulwarkM * (RAIL_M - FLAT_M) / (sheerM(station) - FLAT_M);
    }

    /** Returns the deck's point at an x and z of the ship's frame. */
    public Vec3 deck(double xM, double zM) {
        return new Vec3(xM, sheerM(stationNear(zM)) - bulwarkM, zM);
    }

    /** Returns the planked deck, out to the inner face of a side of some thickness. */
    public GridMesh planking(int across, double thicknessM) {
        return GridMesh.of(HullSides.STATIONS, across, (along, right) -> {
                    Vec3 edge = inside(station(along), deckLevelM(station(along)), thicknessM);
                    return new Vec3(edge.x() * (2 * right - 1), edge.y(), edge.z());
                })
                .withTopDownUvs();
    }

    /** Returns the inner face of a bulwark of some thickness. */
    public GridMesh bulwark(double thicknessM) {
        return GridMesh.of(HullSides.STATIONS, 3, (along, up) -> {
            double station = station(along);
            return inside(station, Scalars.mix(deckLevelM(station), RAIL_M, up), thicknessM);
        });
    }

    /** Returns the top of the bulwark at approximately this z. */
    public Vec3 rail(double zM) {
        return side(stationNear(zM), RAIL_M);
    }

    /** Returns half the width of the outside, which is 0 beyond the ends, below the keel and above the rail. */
    public double halfWidthM(double yM, double zM) {
        double station = Scalars.clamp(stationNear(zM), -1, 1);
        for (int step = 0; step < REFINEMENTS; step++) {
            double levelM = Scalars.clamp(levelM(station, yM), KEEL_M, RAIL_M);
            station = Scalars.clamp(zM / reachM(zM < 0, levelM), -1, 1);
        }
        double levelM = levelM(station, yM);
        return levelM < KEEL_M || levelM > RAIL_M ? 0 : halfBeamM(station, levelM);
    }

    private double stationNear(double zM) {
        return zM / (zM < 0 ? foreReachM : aftReachM);
    }

    private double levelM(double station, double yM) {
        if (yM <= FLAT_M) {
            return yM < 0 ? yM / depthScale : yM;
        }
        return FLAT_M + (yM - FLAT_M) * (RAIL_M - FLAT_M) / (sheerM(station) - FLAT_M);
    }
}
