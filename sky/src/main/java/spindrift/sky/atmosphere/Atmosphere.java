package spindrift.sky.atmosphere;

import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;

/** The atmosphere's composition, with its transmittance and multiple-scattering tables. Coefficients are per metre. */
public final class Atmosphere {
    public static final Rgb RAYLEIGH = new Rgb(5.802e-6, 13.558e-6, 33.1e-6);
    public static final double RAYLEIGH_HEIGHT_M = 8000;
    public static final double DUST_HEIGHT_M = 1200;

    private static final double MIE_SCATTERING = 3.996e-6;
    private static final double MIE_EXTINCTION = 4.44e-6;
    private static final Rgb OZONE = new Rgb(0.650e-6, 1.881e-6, 0.085e-6);
    private static final double OZONE_MIDDLE_M = 25_000;
    private static final double OZONE_HALF_DEPTH_M = 15_000;
    private static final int SCATTERING_RINGS = 12;
    private static final int SCATTERING_TURNS = 3;

    private final double dust;
    private final ColourGrid transmittance;
    private final ColourGrid scattered;

    /** {@code dust} multiplies the standard atmosphere's aerosol. */
    public Atmosphere(double dust) {
        this.dust = dust;
        transmittance = new ColourGrid(96, 32, (across, up) -> {
            double heightM = up * up * AtmosphereRay.TOP_M;
            return transmittanceAlong(
                    new AtmosphereRay(heightM, Scalars.mix(Earth.horizonSine(heightM), 1, across * across)));
        });
        scattered = new ColourGrid(41, 12, (across, up) -> {
            double root = 2 * across - 1;
            return multipleScattering(up * up * AtmosphereRay.TOP_M, root * Math.abs(root));
        });
    }

    /** Returns the fraction of sunlight that reaches a height, after extinction and the planet's shadow. */
    public Rgb sunlightAt(double heightM, double sunSine) {
        return lightAt(heightM, sunSine, Sun.ANGULAR_RADIUS);
    }

    /** Returns that fraction for a disc of any angular radius. */
    Rgb lightAt(double heightM, double sunSine, double angularRadius) {
        double horizon = Earth.horizonSine(heightM);
        double risen = Sun.visibleFraction((sunSine - horizon) / angularRadius);
        double across = Math.sqrt(Math.max(sunSine - horizon, 0) / (1 - horizon));
        return transmittance
                .at(across, Math.sqrt(heightM / AtmosphereRay.TOP_M))
                .times(risen);
    }

    /** Returns the mean radiance of multiply scattered light at a height. */
    Rgb scatteredAt(double heightM, double sunSine) {
        double across = 0.5 + 0.5 * Math.copySign(Math.sqrt(Math.abs(sunSine)), sunSine);
        return scattered.at(across, Math.sqrt(heightM / AtmosphereRay.TOP_M));
    }

    public double dustExtinction() {
        return MIE_EXTINCTION * dust;
    }

    /** The scattering and extinction coefficients at one height. */
    record Medium(Rgb rayleigh, double mie, Rgb extinction) {
        Rgb scattering() {
            return rayleigh.plus(Rgb.WHITE.times(mie));
        }
    }

    Medium mediumAt(double heightM) {
        Rgb rayleigh = RAYLEIGH.times(StrictMath.exp(-heightM / RAYLEIGH_HEIGHT_M));
        double aerosol = dust * StrictMath.exp(-heightM / DUST_HEIGHT_M);
        Rgb ozone = OZONE.times(Math.max(0, 1 - Math.abs(heightM - OZONE_MIDDLE_M) / OZONE_HALF_DEPTH_M));
        Rgb extinction = rayleigh.plus(ozone).plus(Rgb.WHITE.times(MIE_EXTINCTION * aerosol));
        return new Medium(rayleigh, MIE_SCATTERING * aerosol, extinction);
    }

    private Rgb transmittanceAlong(AtmosphereRay path) {
        Rgb depth = Rgb.BLACK;
        for (AtmosphereRay.RayStep step : path.steps(32)) {
            depth = depth.plus(mediumAt(step.heightM()).extinction.times(step.lengthM()));
        }
        return depth.transmittance();
    }

    /** Evaluates Hillaire's equations 5 to 10: single scattering, and the geometric series of later bounces. */
    private Rgb multipleScattering(double heightM, double sunSine) {
        Rgb once = Rgb.BLACK;
        Rgb returned = Rgb.BLACK;
        for (int ring = 0; ring < SCATTERING_RINGS; ring++) {
            AtmosphereRay path = new AtmosphereRay(heightM, (2 * ring + 1.0) / SCATTERING_RINGS - 1);
            double level = Math.sqrt((1 - path.sine() * path.sine()) * (1 - sunSine * sunSine));
            Rgb reach = Rgb.WHITE;
            for (AtmosphereRay.RayStep step : path.steps(12)) {
                Medium medium = mediumAt(step.heightM());
                Rgb passed = medium.extinction.times(step.lengthM()).transmittance();
                Rgb fraction = reach.times(passed.complement())
                        .times(medium.scattering().over(medium.extinction))
                        .times(1.0 / SCATTERING_RINGS);
                for (int turn = 0; turn < SCATTERING_TURNS; turn++) {
                    double cosine = path.sine() * sunSine + level * (turn - 1) * Math.sqrt(0.75);
                    Rgb sun = sunlightAt(step.heightM(), path.sunSineAt(step, sunSine, cosine));
                    once = once.plus(fraction.times(sun).times(1 / (4 * Math.PI * SCATTERING_TURNS)));
                }
                returned = returned.plus(fraction);
                reach = reach.times(passed);
            }
        }
        return once.over(returned.complement());
    }
}
