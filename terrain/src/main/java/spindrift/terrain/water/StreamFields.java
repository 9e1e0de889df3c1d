package spindrift.terrain.water;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;

/**
 * An island's streams and lakes as fields on its grid: the distance to the bank, and the level and flow of nearby
 * water. Bed and surface are both made from these, so they meet at the waterline, and a junction has no seam.
 */
final class StreamFields {
    /** No bank is shaped further than this from the water. */
    private static final double REACH_M = 26;

    private static final double DRY_M = 100;
    /** The distance over which a stream point's weight falls by a factor e. */
    private static final double BLEND_M = 0.7;

    private static final double DEPTH_M = 1;
    private static final double BANK_SLOPE = 0.5;
    /** A bank stands above the water for at least this far. */
    private static final double BANK_M = 3;
    /** Foam lasts about this many stream points below a cascade. */
    private static final double FOAM_DECAY_POINTS = 3;

    private final Grid heightM;
    private final float[] bankM;
    private final double[] weights;
    private final double[] levelsM;
    private final double[] eastMps;
    private final double[] southMps;
    private final double[] foams;

    StreamFields(Grid heightM, List<List<StreamPoint>> streams, List<Lake> lakes) {
        this.heightM = heightM;
        int count = heightM.values().length;
        bankM = new float[count];
        Arrays.fill(bankM, (float) DRY_M);
        weights = new double[count];
        levelsM = new double[count];
        eastMps = new double[count];
        southMps = new double[count];
        foams = new double[count];
        streams.forEach(this::addStream);
        lakes.forEach(this::addLake);
    }

    private void addStream(List<StreamPoint> stream) {
        double foam = 0;
        for (int index = 0; index < stream.size(); index++) {
            StreamPoint above = stream.get(Math.max(index - 1, 0));
            StreamPoint below = stream.get(Math.min(index + 1, stream.size() - 1));
            Vec2 ahead = below.atM().minus(above.atM());
            double slope = (above.levelM() - below.levelM()) / ahead.length();
            foam = Math.max(Scalars.smoothstep(0.1, 0.8, slope), foam * (1 - 1 / FOAM_DECAY_POINTS));
            double speedMps = 0.45 + 1.8 * foam;
            add(stream.get(index), ahead.times(speedMps / ahead.length()), foam);
        }
    }

    private void addLake(Lake lake) {
        for (int cell : lake.cells()) {
            // A disc that reaches to about where the bed comes up to the surface.
            double depthM = lake.levelM() - heightM.values()[cell];
            double radiusM = Math.min(depthM / BANK_SLOPE, heightM.cellM());
            add(new StreamPoint(heightM.positionOf(cell), lake.levelM(), 2 * radiusM), Vec2.ZERO, 0);
        }
    }

    private void add(StreamPoint point, Vec2 flowMps, double foam) {
        int side = heightM.side();
        Vec2 place = point.atM().minus(heightM.originM()).times(1 / heightM.cellM());
        double cells = (REACH_M + point.widthM() / 2) / heightM.cellM();
        double lastColumn = Math.min(side - 1, place.x() + cells);
        for (int row = (int) Math.max(0, place.z() - cells); row <= Math.min(side - 1, place.z() + cells); row++) {
            for (int column = (int) Math.max(0, place.x() - cells); column <= lastColumn; column++) {
                int cell = row * side + column;
                double awayM = heightM.positionOf(cell).distanceTo(point.atM()) - point.widthM() / 2;
                if (awayM < REACH_M) {
                    double weight = StrictMath.exp(-awayM / BLEND_M);
                    bankM[cell] = (float) Math.min(bankM[cell], awayM);
                    weights[cell] += weight;
                    levelsM[cell] += weight * point.levelM();
                    eastMps[cell] += weight * flowMps.x();
                    southMps[cell] += weight * flowMps.z();
                    foams[cell] += weight * foam;
                }
            }
        }
    }

    Grid bankM() {
        return heightM.withValues(bankM);
    }

    /** Returns the heights with stream beds and banks carved in. */
    Grid carvedM() {
        float[] carved = heightM.values().clone();
        for (int cell = 0; cell < carved.length; cell++) {
            if (weights[cell] > 0) {
                carved[cell] = (float) carve(carved[cell], levelsM[cell] / weights[cell], bankM[cell]);
            }
        }
        return heightM.withValues(carved);
    }

    private double carve(double groundM, double levelM, double awayM) {
        if (awayM < 0) {
            return Math.min(groundM, levelM - DEPTH_M * StrictMath.tanh(-awayM * 1.4 * BANK_SLOPE / DEPTH_M));
        }
        double highestM = levelM + BANK_SLOPE * awayM + 0.09 * awayM * awayM;
        double lowestM = levelM
                + 0.6 * BANK_SLOPE * Math.min(awayM, BANK_M)
                - Math.max(0, awayM - Math.max(BANK_M, 1.3 * heightM.cellM()));
        double cutM = Math.max(0, groundM - highestM) * Scalars.smoothstep(REACH_M, 0.6 * REACH_M, awayM);
        // At the mouth no bank is built, for it would stand in the sea.
        double builtM = Math.max(0, lowestM - groundM) * Scalars.smoothstep(0, 0.6, Math.min(levelM, groundM));
        return groundM - cutM + builtM;
    }

    /** Builds the water's mesh over every cell that has water. Its edges lie inside the banks. */
    FreshWaterMesh surface() {
        int side = heightM.side();
        Map<Integer, Integer> vertices = new LinkedHashMap<>();
        IntStream.Builder indices = IntStream.builder();
        for (int cell = 0; cell < bankM.length - side - 1; cell++) {
            if (weights[cell] > 0 && isWet(cell, cell + 1, cell + side, cell + side + 1)) {
                for (int corner : new int[] {cell, cell + side, cell + 1, cell + 1, cell + side, cell + side + 1}) {
                    indices.add(vertices.computeIfAbsent(corner, key -> vertices.size()));
                }
            }
        }
        float[] positions = new float[3 * vertices.size()];
        float[] flows = new float[FreshWaterMesh.FLOW_FLOATS * vertices.size()];
        vertices.forEach((cell, vertex) -> {
            Vec2 atM = heightM.positionOf(cell);
            double weight = weights[cell];
            store(positions, vertex, atM.x(), levelsM[cell] / weight, atM.z());
            store(flows, vertex, eastMps[cell] / weight, southMps[cell] / weight, foams[cell] / weight, bankM[cell]);
        });
        return new FreshWaterMesh(new TriangleMesh(positions, indices.build().toArray()), flows);
    }

    private boolean isWet(int... corners) {
        return Arrays.stream(corners).allMatch(cell -> weights[cell] > 0)
                && Arrays.stream(corners).anyMatch(cell -> bankM[cell] < FreshWaterMesh.OVERLAP_M);
    }

    private static void store(float[] array, int vertex, double... values) {
        for (int index = 0; index < values.length; index++) {
            array[vertex * values.length + index] = (float) values[index];
        }
    }
}
