package spindrift.actors.boat;

import spindrift.core.math.Scalars;

/** The shape of the steamer's hull: a raked stem, full bows and a counter stern. */
final class SteamerLines extends HullLines {

    private static final double HALF_LENGTH_M = Hull.STEAMER.lengthM() / 2;
    static final HullLines LINES = new SteamerLines();

    private SteamerLines() {
        super(Hull.STEAMER, 0.88, HALF_LENGTH_M + 1.1, HALF_LENGTH_M + 1.1);
    }

    @Override
    protected double reachM(boolean fore, double levelM) {
        double above = Math.max(levelM, 0) / RAIL_M;
        double below = Math.min(Math.max(levelM / KEEL_M, 0), 1);
        return fore
                ? HALF_LENGTH_M + 0.4 + 0.5 * above + 0.25 * above * above - 1.1 * StrictMath.pow(below, 5)
                : HALF_LENGTH_M
                        + 0.05
                        + 1.15 * counter(above)
                        + 0.25 * above
                        - 1.3 * Scalars.smoothstep(0.1, 0.7, below);
    }

    @Override
    protected double halfBeamM(double station, double levelM) {
        double above = Math.max(levelM, 0) / RAIL_M;
        double below = Math.min(Math.max(levelM / KEEL_M, 0), 1);
        double bilge = StrictMath.pow(1 - StrictMath.pow(below, 4), 0.4);
        boolean fore = station < 0;
        double fullness = (fore ? 3 + 0.9 * above * above : 2.65 + 1.3 * counter(above)) - 0.5 * below * below;
        double sharpness = fore ? 0.95 - 0.2 * above * above : 0.7 - 0.2 * counter(above);
        double plan = StrictMath.pow(Math.max(0, 1 - StrictMath.pow(Math.abs(station), fullness)), sharpness);
        return Hull.STEAMER.beamM() / 2 * bilge * plan;
    }

    private static double counter(double above) {
        return Scalars.smoothstep(0, 0.75, above);
    }

    @Override
    protected double sheerM(double station) {
        double aft = station - 0.15;
        return RAIL_M + (aft < 0 ? 1.05 : 0.85) * aft * aft;
    }
}
