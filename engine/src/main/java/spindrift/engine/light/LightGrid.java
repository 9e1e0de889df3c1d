package spindrift.engine.light;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * Lists the lights that matter in each cell of a polar grid around the eye, so that a point evaluates only those. The
 * grid is horizontal, and covers all directions, so it also serves reflections and particles outside the image. It has
 * two layers: the lights that reach a cell, and those that may glitter on its water. punctual.glsl reads it.
 */
final class LightGrid {
    static final int SECTORS = 256;
    static final int RINGS = 104;
    private static final double RINGS_PER_OCTAVE = 8;
    private static final double FIRST_OCTAVE_M = 4;
    private static final double SECTOR_RADIANS = 2 * Math.PI / SECTORS;
    private static final int CELLS = 2 * RINGS * SECTORS;

    /** Margins for a driver's arctangent and logarithm. */
    private static final double ANGLE_MARGIN = 1e-3;

    private static final double RANGE_MARGIN = 1e-3;
    private static final double[] EDGES_M = new double[RINGS + 1];

    static {
        Arrays.setAll(EDGES_M, ring -> FIRST_OCTAVE_M * (StrictMath.pow(2, ring / RINGS_PER_OCTAVE) - 1));
        EDGES_M[RINGS] = 1e7;
    }

    /** A part of the ground, symmetrical about a bearing from the eye. */
    interface Footprint {
        /** Returns a point on its line of symmetry, relative to the eye. */
        Vec2 centreM();

        /** Returns its greatest half angle between two distances from the eye, or less than 0 if it is not there. */
        double halfAngle(double nearM, double farM);
    }

    /** The circle around a light's reach. */
    private record Disc(Vec2 centreM, double radiusM) implements Footprint {
        static Disc around(PlacedLight placed) {
            double rangeM = placed.light().rangeM();
            boolean narrow = placed.outerCosine() > 0.5;
            double radiusM = narrow ? rangeM / (2 * placed.outerCosine()) : rangeM;
            Vec3 centreM = placed.fromEyeM().plus(placed.axis().times(narrow ? radiusM : 0));
            return new Disc(centreM.flat(), radiusM);
        }

        @Override
        public double halfAngle(double nearM, double farM) {
            double toCentreM = centreM.length();
            if (nearM > toCentreM + radiusM || farM < toCentreM - radiusM) {
                return -1;
            }
            double tangentM2 = toCentreM * toCentreM - radiusM * radiusM;
            double widestM = Scalars.clamp(Math.sqrt(Math.max(tangentM2, 0)), nearM, farM);
            double cosine = (widestM * widestM + tangentM2) / (2 * widestM * toCentreM + 1e-9);
            return StrictMath.acos(Scalars.clamp(cosine, -1, 1));
        }
    }

    /** Four integers for each cell, as punctual.glsl describes. */
    final int[] cells = new int[4 * CELLS];

    final float[] indices;

    /** For each light and ring of both layers, its first sector and its number of sectors. */
    private final int[] spans;

    /** Builds the grid. The first {@code shadowed} lights have shadow maps. */
    LightGrid(List<PlacedLight> lights, int shadowed, GlitterPath.Water water) {
        spans = new int[lights.size() * 4 * RINGS];
        for (int light = 0; light < lights.size(); light++) {
            measure(Disc.around(lights.get(light)), 2 * light);
            measure(new GlitterPath(lights.get(light), water), 2 * light + 1);
        }
        int[] next = new int[CELLS];
        for (int light = 0; light < lights.size(); light++) {
            visit(light, next, null);
        }
        int entries = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int count = next[cell];
            next[cell] = entries;
            cells[4 * cell] = entries;
            entries += count;
            cells[4 * cell + 2] = entries;
        }
        indices = new float[entries + 1];
        for (int light = 0; light <= lights.size(); light++) {
            for (int cell = 0; light == shadowed && cell < CELLS; cell++) {
                cells[4 * cell + 1] = next[cell];
            }
            if (light < lights.size()) {
                visit(light, next, indices);
            }
        }
    }

    private void measure(Footprint footprint, int slot) {
        double bearing =
                StrictMath.atan2(footprint.centreM().z(), footprint.centreM().x());
        for (int ring = 0; ring < RINGS; ring++) {
            double half =
                    footprint.halfAngle(EDGES_M[ring] * (1 - RANGE_MARGIN), EDGES_M[ring + 1] * (1 + RANGE_MARGIN));
            if (half >= 0) {
                int first = (int) Math.floor((bearing - half - ANGLE_MARGIN) / SECTOR_RADIANS);
                int last = (int) Math.floor((bearing + half + ANGLE_MARGIN) / SECTOR_RADIANS);
                spans[2 * (slot * RINGS + ring)] = first;
                spans[2 * (slot * RINGS + ring) + 1] = Math.min(last - first + 1, SECTORS);
            }
        }
    }

    /** Advances the counter of each cell that a light covers, and writes the light there if there is a list. */
    private void visit(int light, int[] next, float @Nullable [] list) {
        for (int ring = 0; ring < 2 * RINGS; ring++) {
            int span = 2 * (2 * light * RINGS + ring);
            for (int i = 0; i < spans[span + 1]; i++) {
                int entry = next[ring * SECTORS + ((spans[span] + i) & (SECTORS - 1))]++;
                if (list != null) {
                    list[entry] = light;
                }
            }
        }
    }
}
