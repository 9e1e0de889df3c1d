package spindrift.actors.boat;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** The shape of the steamer's hull: a raked stem, full bows and a counter stern. */
final class SteamerLines extends HullLines {
    static final HullLines LINES = new SteamerLines();
    static final double BULWARK_M = 0.88;
    private static final double HALF_LENGTH_M = Hull.STEAMER.lengthM() / 2;

    private SteamerLines() {
        super(Hull.STEAMER, BULWARK_M, Hull.STEAMER.lengthM() / 2 + 1.1);
    }

    @Override
    protected Vec2 plan(double station, double levelM) {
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
        return new Vec2(Hull.STEAMER.beamM() / 2 * bilge * plan, station * reachM);
    }

    @Override
    protected double sheerM(double station) {
        double aft = station - 0.15;
        return RAIL_M + (aft < 0 ? 1.05 : 0.85) * aft * aft;
    }
}
