package spindrift.actors.brig;

import spindrift.core.math.Scalars;

/**
 * The belly and waves of a fore-and-aft sail.
 *
 * @param belly its depth as a fraction of the fullest, which is positive to starboard
 */
record ForeAndAftCloth(ClothWaves waves, double belly, double flogging, double slack, double fallen) {
    /** The apparent wind's angles from the bow over which such a sail fills. */
    private static final double LUFFING_DEG = 12;

    private static final double FULL_DEG = 32;

    /** Returns the cloth of a sail. {@code fallen} rises to 1 as its mast goes into the water. */
    static ForeAndAftCloth of(RigPose pose, double phase, double fallen) {
        double pressure = pose.pressure * (1 - fallen);
        double fill = pose.lee * Scalars.smoothstep(LUFFING_DEG, FULL_DEG, pose.windAngleDeg);
        return new ForeAndAftCloth(
                new ClothWaves(pose.controls.timeS(), phase),
                pressure * fill,
                pressure * Scalars.smoothstep(0.95, 0.1, Math.abs(fill)),
                (1 - pose.pressure) * (1 - pose.pressure),
                fallen);
    }

    /**
     * Returns how far a point stands out to starboard.
     *
     * @param aft the fraction of the way from the luff to the leech
     * @param free how free the cloth is there, which is 0 where a spar or a sheet holds it
     */
    double offsetM(double aft, double chordM, double downM, double free) {
        double aftM = aft * chordM;
        double camber = 2.6 * aft * (1 - aft) * (2 - aft);
        double loose = Math.min(3 * aft, 1) * free;
        return belly
                        * chordM
                        * (0.16 * camber * (0.45 + 0.55 * free)
                                + 0.09 * aft * free
                                + 0.005 * loose * waves.swelling(aftM, downM))
                + (flogging == 0 ? 0 : 0.2 * Math.sqrt(chordM) * flogging * loose * waves.flogging(1.3 * aftM, downM))
                + 0.9 * fallen * loose * waves.crumples(aftM, downM)
                + 0.2 * slack * loose * waves.folds(1.3 * aftM, downM);
    }
}
