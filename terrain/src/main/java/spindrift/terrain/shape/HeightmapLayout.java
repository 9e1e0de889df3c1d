package spindrift.terrain.shape;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Heightmap;

/** The layout of a user's heightmap. Its coast and cliffs are derived from the heights. */
final class HeightmapLayout implements IslandLayout {
    /** The height above which a sample counts as land. */
    private static final double SHORE_M = 0.02;

    /** The image's corners are cut off at this many radii, which leaves room for a shelf. */
    private static final double MAX_RADII = 1.25;

    /** Land falls to sea level within this fraction of the radius from the image's edge. */
    private static final double EDGE_FRACTION = 0.06;

    private static final double CLIFF_BLUR_M = 9;

    private final Grid heightM;
    private final Grid seawardM;
    private final Grid cliff;

    HeightmapLayout(Heightmap map, double radiusM) {
        Grid imageM = map.heightsM(radiusM);
        Vec2 halfM = new Vec2(map.columns(), map.rows()).times(imageM.cellM() / 2);
        double reachM = MAX_RADII * radiusM + 2 * Ground.CELL_M;
        int side = Math.min((int) (2 * reachM / Ground.CELL_M), (int) (MAX_RADII * Heightmap.MAX_SIDE));
        heightM = Grid.sample(reachM, side, point -> {
            double insideM = Math.min(
                    Math.min(halfM.x() - Math.abs(point.x()), halfM.z() - Math.abs(point.z())),
                    MAX_RADII * radiusM - point.length());
            return smoothly(imageM, point) * Scalars.smoothstep(0, EDGE_FRACTION * radiusM, insideM);
        });
        Grid toLandM = distanceM(heightM, true);
        Grid toSeaM = distanceM(heightM, false);
        seawardM =
                heightM.resampled(point -> toLandM.at(point) - toSeaM.at(point)).blurred(heightM.cellM());
        Grid shore = heightM.resampled(point -> Scalars.smoothstep(6, 3, Math.abs(seawardM.at(point) + 6)));
        Grid sums =
                shore.resampled(point -> shore.at(point) * heightM.at(point)).blurred(CLIFF_BLUR_M);
        Grid weights = shore.blurred(CLIFF_BLUR_M);
        // A coast is a cliff where the land a few metres inland is already high.
        cliff = shore.resampled(point -> Scalars.smoothstep(4, 10, sums.at(point) / (weights.at(point) + 1e-4)));
    }

    /** Averages four bilinear taps, which rounds off the creases that one tap would leave. */
    private static double smoothly(Grid imageM, Vec2 pointM) {
        double stepM = 0.3 * imageM.cellM();
        double sum = 0;
        for (int tap = 0; tap < 4; tap++) {
            sum += imageM.at(pointM.plus(new Vec2(tap % 2 == 0 ? stepM : -stepM, tap < 2 ? stepM : -stepM)));
        }
        return sum / 4;
    }

    /** Returns the distance to the nearest land, or sea, by sweeps that propagate each cell's nearest point. */
    private static Grid distanceM(Grid heightM, boolean toLand) {
        float[] heights = heightM.values();
        int side = heightM.side();
        int[] nearest = new int[heights.length];
        float[] distances = new float[heights.length];
        for (int cell = 0; cell < heights.length; cell++) {
            nearest[cell] = (heights[cell] > SHORE_M) == toLand ? cell : -1;
            distances[cell] = nearest[cell] < 0 ? (float) (side * heightM.cellM()) : 0;
        }
        for (int sweep = 0; sweep < 4; sweep++) {
            int way = sweep % 2 == 0 ? 1 : -1;
            int[] behind = {way, way * (side - 1), way * side, way * (side + 1)};
            for (int step = side + 1; step < heights.length; step++) {
                int cell = way > 0 ? step : heights.length - 1 - step;
                for (int back : behind) {
                    int source = nearest[cell - back];
                    float distance = source < 0
                            ? Float.MAX_VALUE
                            : (float) heightM.positionOf(source).distanceTo(heightM.positionOf(cell));
                    if (distance < distances[cell]) {
                        distances[cell] = distance;
                        nearest[cell] = source;
                    }
                }
            }
        }
        return heightM.withValues(distances);
    }

    @Override
    public double seawardM(Vec2 pointM) {
        double reachM = -seawardM.originM().x();
        Vec2 beyond = new Vec2(Math.max(Math.abs(pointM.x()) - reachM, 0), Math.max(Math.abs(pointM.z()) - reachM, 0));
        return seawardM.at(pointM) + beyond.length();
    }

    @Override
    public double cliff(Vec2 pointM) {
        return cliff.at(pointM);
    }

    @Override
    public double raisedM(Vec2 pointM, double offshoreM, double rockiness) {
        // The lowest land still stands clear of the waves.
        return offshoreM >= 0
                ? -0.05 - 0.07 * offshoreM
                : Math.max(heightM.at(pointM), Math.min(-0.07 * offshoreM, 0.8));
    }
}
