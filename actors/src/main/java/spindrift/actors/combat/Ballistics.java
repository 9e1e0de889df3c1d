package spindrift.actors.combat;

import spindrift.actors.entity.LocalWeather;
import spindrift.actors.state.Ball;
import spindrift.core.math.Vec3;

/** Aims a ball that flies on a parabola, and scatters that aim by the weather. */
final class Ballistics {
    /** Waves under this height do not disturb a gun. */
    private static final double RIPPLE_M = 0.1;

    /** The mean scatter for each metre of range: for each metre of wave height, and in fog that hides everything. */
    private static final double SEA_SCATTER = 0.035;

    private static final double FOG_SCATTER = 0.1;

    /** Fog counts by the share of contrast that it takes away over this distance. */
    private static final double SIGHTING_M = 200;

    private Ballistics() {}

    /** Returns the velocity of the lower arc between two points, or of the longest arc if there is none. */
    static Vec3 velocityMps(Vec3 fromM, Vec3 toM, double speedMps) {
        Vec3 lineM = toM.minus(fromM);
        double rangeM = lineM.flat().length();
        double squared = speedMps * speedMps;
        double g = Ball.GRAVITY_MPS2;
        double root = squared * squared - g * (g * rangeM * rangeM + 2 * lineM.y() * squared);
        double elevationDeg = root < 0 ? 45 : Math.toDegrees(StrictMath.atan2(squared - Math.sqrt(root), g * rangeM));
        return Vec3.ofBearing(lineM.flat().bearingDeg(), elevationDeg).times(speedMps);
    }

    /**
     * Returns how far the weather moves a gun's aim.
     *
     * @param luck from 0 to 1. It gives from a quarter of the mean scatter to seven quarters
     */
    static double scatterM(LocalWeather weather, double rangeM, double luck) {
        double sea = SEA_SCATTER * Math.max(weather.waveHeightM() - RIPPLE_M, 0);
        double fog = FOG_SCATTER * (1 - StrictMath.exp(-weather.fogPerM() * SIGHTING_M));
        return rangeM * (sea + fog) * (0.25 + 1.5 * luck);
    }
}
