package spindrift.sky.weather;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;

/** A world's natural weather between storms, which changes over hours and hundreds of kilometres. */
public record Climate(long seed) {
    private static final double HOUR_S = 3600;
    private static final double PREVAILING_MPS = 6.5;

    /**
     * Three rotating winds that are added to the prevailing one, so that the wind run has a closed form. Together they
     * are weaker than the prevailing wind, so the sum is never zero.
     */
    private static final List<Eddy> EDDIES = List.of(new Eddy(2.3, 67), new Eddy(1.5, -29), new Eddy(0.9, 11.3));

    /** Fog is densest at the first of these hours and gone by the second, and begins to form again at the third. */
    private static final double FOG_PEAK_HOUR = 4;

    private static final double FOG_GONE_HOUR = 11.5;
    private static final double FOG_FORMS_HOUR = 20.5;

    private record Eddy(double speedMps, double periodHours) {}

    public Weather at(double skyS, Vec2 worldM) {
        Vec2 wind = windMps(skyS);
        double cover = 0.3 + 0.34 * noise("cover", skyS, worldM, 140_000, 9) + 0.16 * instability(skyS, worldM);
        return Weather.dry(
                wind.length() * (1 + 0.3 * noise("speed", skyS, worldM, 170_000, 14)),
                Scalars.wrapDegrees(wind.times(-1).bearingDeg() + 25 * noise("veer", skyS, worldM, 220_000, 17)),
                Scalars.clamp(cover, 0.04, 1));
    }

    /** Returns the global wind velocity, before regional variation. */
    public Vec2 windMps(double skyS) {
        Vec2 sum = prevailingMps();
        for (int i = 0; i < EDDIES.size(); i++) {
            sum = sum.plus(Vec2.ofBearing(turnDeg(i, skyS)).times(EDDIES.get(i).speedMps));
        }
        return sum;
    }

    /** Returns the integral of {@link #windMps}: how far the air has been carried. */
    public Vec2 windRunM(double skyS) {
        Vec2 sum = prevailingMps().times(skyS);
        for (int i = 0; i < EDDIES.size(); i++) {
            Eddy eddy = EDDIES.get(i);
            double radiusM = eddy.speedMps * eddy.periodHours * HOUR_S / Scalars.TAU;
            sum = sum.plus(Vec2.ofBearing(turnDeg(i, skyS) - 90).times(radiusM));
        }
        return sum;
    }

    private Vec2 prevailingMps() {
        return Vec2.ofBearing(Scalars.mix(30, 150, unit("prevailing"))).times(PREVAILING_MPS);
    }

    private double turnDeg(int eddy, double skyS) {
        return 360 * Scalars.fract(unit("eddy " + eddy) + skyS / (EDDIES.get(eddy).periodHours * HOUR_S));
    }

    /** Returns the air's instability, from 0, where cells are only showers, to 1, where they are thunderstorms. */
    public double instability(double skyS, Vec2 worldM) {
        return Scalars.smoothstep(-0.05, 0.4, noise("unrest", skyS, worldM, 130_000, 21));
    }

    /** Returns the significant height of the swell from distant storms. */
    public double swellHeightM(double skyS, Vec2 worldM) {
        return Scalars.mix(0.3, 1.7, Scalars.smoothstep(-0.7, 0.7, noise("swell", skyS, worldM, 400_000, 31)));
    }

    public double swellPeriodS() {
        return Scalars.mix(9, 13, unit("swell period"));
    }

    public double swellFromDeg() {
        return Scalars.wrapDegrees(prevailingMps().bearingDeg() + 180 + Scalars.mix(-70, 70, unit("swell bearing")));
    }

    /**
     * Returns the strength of the {@link Fog}. It is independent of storms, and about two mornings in five have any.
     */
    public double fog(double skyS, Vec2 worldM) {
        double sincePeak = 24 * Scalars.fract((skyS / HOUR_S - FOG_PEAK_HOUR) / 24);
        double daily = Scalars.smoothstep(FOG_GONE_HOUR - FOG_PEAK_HOUR, 0, sincePeak)
                + Scalars.smoothstep(FOG_FORMS_HOUR - FOG_PEAK_HOUR, 24, sincePeak);
        // One value serves a whole night. It changes in the afternoon, when there is no fog.
        double night = Math.floor((skyS / HOUR_S + 8) / 24);
        return daily * Scalars.smoothstep(0.05, 0.55, noise("fog", night * 24 * HOUR_S, worldM, 70_000, 17));
    }

    private double noise(String purpose, double skyS, Vec2 worldM, double scaleM, double scaleHours) {
        // Noise is 0 on its lattice, so the lattice is offset from the world's origin.
        double time = skyS / (scaleHours * HOUR_S) + 0.29;
        return Noise.gradient(
                (int) Hash.of(seed, purpose), worldM.x() / scaleM + 0.41, worldM.z() / scaleM + 0.63, time);
    }

    private double unit(String purpose) {
        return Hash.unit(Hash.of(seed, purpose));
    }
}
