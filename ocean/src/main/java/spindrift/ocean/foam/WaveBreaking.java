package spindrift.ocean.foam;

import spindrift.core.math.Scalars;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/**
 * The parameters that decide where waves break. The largest cascade is filtered to its steep, downwind waves, with unit
 * variance, and foam appears where that exceeds a threshold.
 *
 * @param power each wave is weighted by this power of its wavenumber; lower picks longer crests
 * @param steepnessScale normalises the filtered waves to unit variance
 * @param heightScale normalises the unfiltered height, of which a little is added
 * @param gate how strongly a drifting noise suppresses breaking, so that only some crests break
 */
public record WaveBreaking(double power, double steepnessScale, double heightScale, double threshold, double gate) {
    /** A floor under the variance, so that normalising a flat sea does not make it break. */
    private static final double FLAT_VARIANCE = 1e-5;

    private static final double CALM_MPS = 3.5;
    private static final double NEVER = 1e4;

    public static boolean isPossibleIn(SeaState sea) {
        return sea.windSpeedMps() > CALM_MPS;
    }

    /** Returns the parameters for a sea. The threshold is fitted to Monahan's law for whitecap coverage. */
    public static WaveBreaking of(SeaState sea) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        double wind = Math.max(sea.windSpeedMps(), 1);
        double gale = Scalars.smoothstep(10, 20, wind);
        double power = Scalars.mix(1.4, 1, gale);
        Cascade largest = Cascade.ALL.get(0);
        double steepness = spectrum.wind().varianceAlongHeading(largest, power)
                + spectrum.swell().varianceAlongHeading(largest, power);
        double threshold = Math.max(1.65 - 1.44 * StrictMath.log(wind / 10), 0.2);
        return new WaveBreaking(
                power,
                1 / Math.sqrt(steepness + FLAT_VARIANCE),
                1 / Math.sqrt(StrictMath.pow(sea.significantHeightM() / 4, 2) + FLAT_VARIANCE),
                isPossibleIn(sea) ? threshold + 6 * Scalars.smoothstep(CALM_MPS + 1, CALM_MPS, wind) : NEVER,
                Scalars.mix(2.5, 2, gale));
    }
}
