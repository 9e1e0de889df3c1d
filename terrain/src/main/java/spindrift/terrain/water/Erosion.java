package spindrift.terrain.water;

import static spindrift.core.math.Scalars.mix;
import static spindrift.core.math.Scalars.smoothstep;

import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.terrain.island.IslandSpec;

/** Erodes an island's terrain by an amount that depends on its age. */
final class Erosion {
    /** Lower ground is beach, and is left alone. */
    private static final double BEACH_M = 2.5;

    private static final double MAX_CUT_FRACTION = 0.8;
    private static final double ROUGHNESS_M = 11;
    private static final double ROUGH_SCALE_M = 85;
    /** A summit is the highest ground within this distance. */
    private static final double SUMMIT_REACH_M = 45;

    private static final double SUMMIT_WEAR_M = 7;
    private static final double BASIN_DEPTH_M = 3;
    private static final int MIN_STEPS = 30;
    private static final int STEPS_WITH_AGE = 330;

    private Erosion() {}

    static Grid of(IslandSpec spec, Grid raisedM, Eroder eroder) {
        if (spec.age() <= 0) {
            return raisedM;
        }
        int seed = (int) Hash.of(spec.seed(), "erosion");
        float[] raised = raisedM.values();
        float[] summitsM = summitsOf(raisedM);
        // Hollows are filled first, so that rain finds its way over them to the sea.
        float[] drained = new Drainage(roughened(raisedM, summitsM, seed, spec.age())).slopingM();
        double unitsPerM = ErosionInput.UNITS_PER_CELL / raisedM.cellM();
        double fraction = MAX_CUT_FRACTION * Math.sqrt(spec.age());
        int[] heights = new int[raised.length];
        int[] bedrock = new int[raised.length];
        for (int cell = 0; cell < raised.length; cell++) {
            heights[cell] = (int) Math.round(Math.max(drained[cell], 0) * unitsPerM);
            // Summits keep their height, because the far LOD is not eroded and must have the same outline.
            double roomM = Math.min(
                    fraction * (raised[cell] - BEACH_M),
                    SUMMIT_WEAR_M * spec.age() + 2.5 * (summitsM[cell] - raised[cell]));
            bedrock[cell] = heights[cell] - (int) (Math.max(0, roomM) * unitsPerM);
        }
        int steps = MIN_STEPS + (int) (STEPS_WITH_AGE * spec.age());
        int[] eroded = eroder.erode(new ErosionInput(raisedM.side(), heights, bedrock, seed, steps));
        float[] changeM = new float[raised.length];
        for (int cell = 0; cell < raised.length; cell++) {
            changeM[cell] = raised[cell] > BEACH_M ? (float) (eroded[cell] / unitsPerM - raised[cell]) : 0;
        }
        return changed(raisedM, raisedM.withValues(changeM));
    }

    /** Applies the height change, smoothed over the land alone, or it would leave a lip along each cliff. */
    private static Grid changed(Grid raisedM, Grid changeM) {
        float[] raised = raisedM.values();
        double blurM = 0.8 * raisedM.cellM();
        float[] smoothM = changeM.blurred(blurM).values();
        float[] land = raisedM.resampled(point -> raisedM.at(point) > BEACH_M ? 1 : 0)
                .blurred(blurM)
                .values();
        float[] brimM = new Drainage(raisedM).filledM();
        float[] weathered = raised.clone();
        for (int cell = 0; cell < raised.length; cell++) {
            // A crater or any other deep basin is not silted up.
            double silting = smoothstep(BASIN_DEPTH_M, 0, brimM[cell] - raised[cell]);
            double change = smoothM[cell] * (smoothM[cell] > 0 ? silting : 1) / Math.max(land[cell], 0.1);
            weathered[cell] += (float) Math.max(
                    change * smoothstep(BEACH_M, 2 * BEACH_M, raised[cell]), Math.min(0, BEACH_M - raised[cell]));
        }
        return raisedM.withValues(weathered);
    }

    /** Returns the greatest height near each point. */
    private static float[] summitsOf(Grid raisedM) {
        int side = raisedM.side();
        int reach = (int) (SUMMIT_REACH_M / raisedM.cellM());
        float[] highest = raisedM.values();
        // Each pass takes the maximum along the rows, and transposes the grid.
        for (int pass = 0; pass < 2; pass++) {
            float[] turned = new float[highest.length];
            for (int cell = 0; cell < highest.length; cell++) {
                int row = cell / side;
                int column = cell % side;
                for (int other = Math.max(0, column - reach); other <= Math.min(side - 1, column + reach); other++) {
                    turned[column * side + row] = Math.max(turned[column * side + row], highest[row * side + other]);
                }
            }
            highest = turned;
        }
        return highest;
    }

    /** Adds broad bumps, which gather water into branching valleys. A smooth hill would get parallel rills. */
    private static Grid roughened(Grid raisedM, float[] summitsM, int seed, double age) {
        float[] rough = raisedM.values().clone();
        for (int cell = 0; cell < rough.length; cell++) {
            if (rough[cell] > BEACH_M) {
                Vec2 at = raisedM.positionOf(cell).times(1 / ROUGH_SCALE_M);
                double swell = Noise.gradient(seed, at.x(), 0.37, at.z())
                        + 0.45 * Noise.gradient(seed + 1, 2.3 * at.x(), 0.61, 2.3 * at.z());
                double flank = mix(0.15, 1, smoothstep(0, 20, summitsM[cell] - rough[cell]));
                rough[cell] += (float)
                        (ROUGHNESS_M * Math.min(1, 2 * age) * swell * flank * smoothstep(BEACH_M, 35, rough[cell]));
            }
        }
        return raisedM.withValues(rough);
    }
}
