package spindrift.engine.light;

import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;

/**
 * The part of the sea on which a light can glitter: where it is bright enough, and a facet no steeper than the limit
 * can reflect it to the eye. It does not end at the light's range.
 */
record GlitterPath(PlacedLight placed, Water water) implements LightGrid.Footprint {
    /** Glints fade out at this irradiance. Must match punctual.glsl. */
    private static final double LEAST_IRRADIANCE = 2e-4;

    private static final double MIN_HEIGHT_M = 0.01;

    /** The sea under an eye at a height. Its waves rise and fall by up to {@code amplitudeM}. */
    record Water(double eyeHeightM, double amplitudeM, double maxSlope, double airExtinctionPerM) {}

    @Override
    public Vec2 centreM() {
        return placed.fromEyeM().flat();
    }

    @Override
    public double halfAngle(double nearM, double farM) {
        double toLightM = centreM().length();
        double reachM = Math.sqrt(placed.peak() / LEAST_IRRADIANCE);
        if (nearM > toLightM + reachM || farM < toLightM - reachM) {
            return -1;
        }
        double lowestM = -water.amplitudeM - Earth.dropM(Math.min(farM, toLightM + reachM));
        double highestM = water.amplitudeM - Earth.dropM(nearM);
        double lightM = placed.fromEyeM().y() + water.eyeHeightM;
        double lightAboveM = Math.max(lightM - lowestM, MIN_HEIGHT_M);
        double eyeAboveM = Math.max(water.eyeHeightM - lowestM, MIN_HEIGHT_M);

        // Across the view, a facet's slope is the light's offset over the sum of the sines of the two elevations.
        double eyeSine = eyeAboveM / hypot(nearM, eyeAboveM);
        double gapM = Math.max(Math.abs(toLightM - nearM), Math.abs(toLightM - farM));
        double steep = water.maxSlope * eyeSine;
        double offsetM = (water.maxSlope * lightAboveM + steep * hypot(gapM, lightAboveM)) / Math.max(1 - steep, 0.05);
        if (offsetM >= toLightM) {
            return Math.PI;
        }

        // Along the view, it is the tangent of half the difference between the two elevations.
        double aheadM = Math.sqrt(toLightM * toLightM - offsetM * offsetM);
        double lightLeastM = Math.max(lightM - highestM, MIN_HEIGHT_M);
        double lightLow =
                Math.min(halfTangent(toLightM - nearM, lightLeastM), halfTangent(toLightM - nearM, lightAboveM));
        double lightHigh = Math.max(halfTangent(aheadM - farM, lightAboveM), halfTangent(aheadM - farM, lightLeastM));
        double eyeLow = halfTangent(farM, Math.max(water.eyeHeightM - highestM, MIN_HEIGHT_M));
        double eyeHigh = halfTangent(nearM, eyeAboveM);
        boolean tooSteep = (lightLow - eyeHigh) / (1 + lightLow * eyeHigh) > water.maxSlope
                || (eyeLow - lightHigh) / (1 + eyeLow * lightHigh) > water.maxSlope;
        return tooSteep ? -1 : StrictMath.asin(offsetM / toLightM);
    }

    /** Returns the tangent of half the elevation of a point that is above, and ahead or behind. */
    private static double halfTangent(double aheadM, double aboveM) {
        return (hypot(aheadM, aboveM) - aheadM) / aboveM;
    }

    private static double hypot(double a, double b) {
        return Math.sqrt(a * a + b * b);
    }
}
