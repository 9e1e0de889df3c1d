package spindrift.actors.brig;

import spindrift.actors.parts.Texel;

/**
 * The waves in a sail. Their frequencies are fixed, since one that followed the wind would make their phase jump.
 *
 * @param phase differs between sails
 */
record ClothWaves(double timeS, double phase) {
    /** Returns the flogging of a sail that the wind meets edge on, from about -1 to 1. Waves run down the wind. */
    double flogging(double downwindM, double downM) {
        double bend = StrictMath.sin(0.55 * downM + 1.3 * timeS + phase);
        return 0.62 * StrictMath.sin(1.15 * downwindM + 0.35 * downM - 5.3 * timeS + bend + phase)
                + 0.3 * StrictMath.sin(2.3 * downwindM - 0.7 * downM - 9.7 * timeS + 1.6 * bend)
                + 0.12 * StrictMath.sin(3.7 * downwindM + 1.3 * downM - 16.1 * timeS + 2 * phase);
    }

    /** Returns the slow swelling of a full sail, from about -1 to 1. */
    double swelling(double acrossM, double downM) {
        return StrictMath.sin(0.5 * acrossM + 0.4 * downM - 1.7 * timeS + phase)
                * StrictMath.sin(0.6 * timeS - 0.3 * acrossM + 3 * phase);
    }

    /** Returns the irregular ridges of cloth that has collapsed, from about -1 to 1. */
    double crumples(double acrossM, double downM) {
        return 1.6 * Texel.noise(acrossM / 26 + phase, downM / 22)
                + 0.25 * StrictMath.sin(0.6 * acrossM + 0.5 * downM + 1.4 * timeS);
    }

    /** Returns the upright folds of a slack sail, from about -1 to 1. */
    double folds(double acrossM, double downM) {
        double drift = StrictMath.sin(0.45 * acrossM + 0.22 * downM + phase);
        return StrictMath.sin(2.9 * acrossM + 2.2 * drift + 0.2 * StrictMath.sin(0.8 * timeS + phase))
                * (0.7 + 0.3 * drift);
    }
}
