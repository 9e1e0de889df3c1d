package spindrift.actors.boat;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The upper surface of a hull, which wreckage lies on and slides off. It is a table of a deck plan's sections. */
final class RailProfile {
    private static final int REACH_M = 30;
    private static final double STEP_M = 0.05;
    private static final double HIGHEST_BULWARK_M = 3;

    /** How steeply the surface falls away outside the rail. */
    private static final double SLOPE = 4;

    /** A cross-section. Beyond the hull's ends, its half-width is minus the distance from the end. */
    record RailSection(double halfWidthM, double deckM, double railM) {}

    private final RailSection[] sections = new RailSection[2 * REACH_M + 1];

    RailProfile(DeckPlan deck) {
        sections[REACH_M] = measure(deck, 0);
        for (int end = -1; end <= 1; end += 2) {
            for (int zM = end; Math.abs(zM) <= REACH_M; zM += end) {
                RailSection inner = sections[REACH_M + zM - end];
                RailSection here = measure(deck, zM);
                sections[REACH_M + zM] = here.halfWidthM > 0
                        ? here
                        : new RailSection(Math.min(inner.halfWidthM, 1) - 1, inner.deckM, inner.railM);
            }
        }
    }

    private static RailSection measure(DeckPlan deck, double zM) {
        double deckM = deck.deckHeightM(0, zM);
        double railM = deckM;
        while (railM < deckM + HIGHEST_BULWARK_M && deck.halfWidthM(railM + STEP_M, zM) > 0) {
            railM += STEP_M;
        }
        return new RailSection(deck.halfWidthM(railM, zM), deckM, railM + 3 * STEP_M);
    }

    RailSection sectionAt(double zM) {
        double index = Scalars.clamp(zM + REACH_M, 0, 2 * REACH_M - 1);
        RailSection fore = sections[(int) index];
        RailSection aft = sections[(int) index + 1];
        double share = Scalars.fract(index);
        return new RailSection(
                Scalars.mix(fore.halfWidthM, aft.halfWidthM, share),
                Scalars.mix(fore.deckM, aft.deckM, share),
                Scalars.mix(fore.railM, aft.railM, share));
    }

    /** Returns the surface's height over a point. It is continuous, and far under water away from the hull. */
    double heightM(Vec3 pointM) {
        RailSection section = sectionAt(pointM.z());
        double outM = Math.abs(pointM.x()) - section.halfWidthM;
        return Scalars.mix(section.deckM + STEP_M, section.railM, Scalars.smoothstep(-1.4, -0.4, outM))
                - SLOPE * Math.max(outM - 0.2, 0);
    }
}
