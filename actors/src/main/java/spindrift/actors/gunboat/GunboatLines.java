package spindrift.actors.gunboat;

import spindrift.actors.boat.Hull;
import spindrift.actors.boat.HullLines;
import spindrift.core.math.Scalars;

/** The shape of the gunboat's hull: a ram bow, a low sheer with some tumblehome, and a long counter. */
final class GunboatLines extends HullLines {
    static final HullLines LINES = new GunboatLines();
    static final double THICKNESS_M = 0.16;

    private GunboatLines() {
        super(Hull.GUNBOAT, 1.2, 14.85, 16.75);
    }

    @Override
    protected double reachM(boolean fore, double levelM) {
        double below = Scalars.clamp(levelM / KEEL_M, 0, 1);
        if (fore) {
            double offRam = (levelM + 0.55) / 1.35;
            return 14.75 + 1.15 * StrictMath.exp(-offRam * offRam) - 1.3 * below * below * below * below;
        }
        double above = Math.max(levelM, 0) / RAIL_M;
        return 15.05 + 1.5 * counter(above) + 0.4 * above - 1.9 * Scalars.smoothstep(0.05, 0.6, below);
    }

    @Override
    protected double halfBeamM(double station, double levelM) {
        double above = Math.max(levelM, 0) / RAIL_M;
        double below = Scalars.clamp(levelM / KEEL_M, 0, 1);
        double bilge = StrictMath.pow(1 - below * below * below * below, 0.36);
        double fullness = (station < 0 ? 2.95 + 1.2 * above : 2.62 + 0.9 * counter(above)) - 0.6 * below * below;
        double sharpness = station < 0 ? 0.96 - 0.22 * above : 0.7 - 0.17 * counter(above);
        double plan = StrictMath.pow(Math.max(0, 1 - StrictMath.pow(Math.abs(station), fullness)), sharpness);
        return Hull.GUNBOAT.beamM() / 2 * bilge * plan * (1 - 0.035 * above * above);
    }

    @Override
    protected double sheerM(double station) {
        double aft = station - 0.15;
        return 2.25 + (aft < 0 ? 0.55 : 0.5) * aft * aft;
    }

    private static double counter(double above) {
        return Scalars.smoothstep(0, 0.6, above);
    }
}
