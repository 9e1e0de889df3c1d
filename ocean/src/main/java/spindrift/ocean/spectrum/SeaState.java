package spindrift.ocean.spectrum;

import spindrift.core.digest.HashTag;

/**
 * The parameters of the sea's spectrum at one instant.
 *
 * @param windFromDeg the bearing that the wind comes from
 * @param gain multiplies the wind sea's height; 1 is physical
 */
@HashTag("SeaState")
public record SeaState(double windSpeedMps, double windFromDeg, double fetchM, double gain, Swell swell) {
    public Jonswap windSea() {
        return Jonswap.windSea(windSpeedMps, fetchM, gain);
    }

    /** Returns the significant height of wind sea and swell together. Their variances add. */
    public double significantHeightM() {
        return Math.sqrt(16 * windSea().variance() + swell.heightM() * swell.heightM());
    }
}
