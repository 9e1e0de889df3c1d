package spindrift.ocean.surface;

import java.util.List;
import spindrift.core.ground.SeabedSample;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.ocean.spectrum.Cascade;

/** The seabed's effect on waves at one instant: damping, and swash on beaches. It matches shoal.glsl. */
public record Shoaling(double significantHeightM, double actionS) {
    /** Bores bend along a beach by two sines: one along this direction, and one across it. */
    private static final Vec2 BEND_DIRECTION = new Vec2(0.8, 0.6);

    private static final double BEND_LENGTH_M = 53;
    private static final double BEND_WIDTH_M = 19;
    /** The amplitudes of those sines, in periods. */
    private static final double BEND_ALONG = 0.17;

    private static final double BEND_ACROSS = 0.09;

    /** A representative wavenumber for each cascade, in radians a metre. */
    private static final List<Double> WAVENUMBERS = List.of(0.3, 1.2, 3.5);

    private static final List<Double> SHELTER_LOSSES = List.of(0.8, 0.6, 0.4);
    /** The largest ratio of significant height to depth. Waves break there, so no trough reaches the bed. */
    private static final double BREAKING_DEPTH_RATIO = 0.5;

    private static final double SWASH_PERIOD_S = 7.5;
    private static final double HIGHEST_SWASH_M = 0.34;
    /** The significant height at which the swash is half of its highest. */
    private static final double HALF_SWASH_SEA_M = 0.8;
    /** The fraction of its period in which a bore rises. */
    private static final double SWASH_RISE = 0.2;
    /** A bore's delay in periods, for each unit of the root of its depth. */
    private static final double DELAY_PER_ROOT_DEPTH = 1.5;
    /** Bores travel to this height above mean sea level. */
    private static final double RUN_UP_M = 0.4;
    /** The depths, negative on land, over which the swash fades out on each side. */
    private static final double SEAWARD_FADE_START_M = 0.5;

    private static final double SEAWARD_FADE_END_M = 3;
    private static final double LANDWARD_FADE_START_M = -0.4;
    private static final double LANDWARD_FADE_END_M = -0.8;

    /** Returns a cascade's damping rate: its amplitude scales with tanh(rate × depth). */
    public double ratePerM(Cascade cascade) {
        double wavenumber = WAVENUMBERS.get(cascade.number());
        // Short waves are as high in a gale as in a breeze, so only the longest cascade can outgrow its water.
        return cascade.number() == 0 ? Math.min(wavenumber, BREAKING_DEPTH_RATIO / significantHeightM) : wavenumber;
    }

    /** Returns the factor that makes a cascade's attenuation exactly 1 in the open sea. */
    public double scale(Cascade cascade) {
        return 1 / StrictMath.tanh(ratePerM(cascade) * SeabedSample.OPEN.depthM());
    }

    /** Returns the fraction of a cascade's amplitude that remains, from 0 at the waterline to 1 in the open sea. */
    public double attenuation(Cascade cascade, SeabedSample bed) {
        double depthM = Scalars.clamp(bed.depthM(), 0, SeabedSample.OPEN.depthM());
        return StrictMath.tanh(ratePerM(cascade) * depthM)
                * scale(cascade)
                * (1 - SHELTER_LOSSES.get(cascade.number()) * bed.shelter());
    }

    /** Returns the swash's height from trough to crest, on an open beach. */
    public double swashHeightM() {
        return HIGHEST_SWASH_M * significantHeightM / (significantHeightM + HALF_SWASH_SEA_M);
    }

    /** Returns the fraction of the swash's period that has passed. */
    public double swashPhase() {
        return Scalars.fract(actionS / SWASH_PERIOD_S);
    }

    public static Tiling bends(Vec2 eyeM) {
        return new Tiling(eyeM, BEND_DIRECTION, BEND_LENGTH_M, BEND_WIDTH_M);
    }

    /** Returns how far the swash lifts the water at a world position. */
    public double swashM(SeabedSample bed, Vec2 worldM) {
        double depthM = bed.depthM();
        double along = worldM.dot(BEND_DIRECTION) / BEND_LENGTH_M;
        double across = worldM.dot(new Vec2(-BEND_DIRECTION.z(), BEND_DIRECTION.x())) / BEND_WIDTH_M;
        // A bore's speed is the square root of its depth, so on an even slope its delay goes as that root too.
        double age = Scalars.fract(swashPhase()
                + DELAY_PER_ROOT_DEPTH * Math.sqrt(Math.max(depthM + RUN_UP_M, 0))
                + BEND_ALONG * StrictMath.sin(Scalars.TAU * along)
                + BEND_ACROSS * StrictMath.sin(Scalars.TAU * across));
        double rangeM = swashHeightM()
                * (1 - 0.5 * bed.shelter())
                * Scalars.smoothstep(SEAWARD_FADE_END_M, SEAWARD_FADE_START_M, depthM)
                * Scalars.smoothstep(LANDWARD_FADE_END_M, LANDWARD_FADE_START_M, depthM);
        return rangeM * (Scalars.smoothstep(0, SWASH_RISE, age) - Scalars.smoothstep(SWASH_RISE, 1, age) - 0.5);
    }
}
