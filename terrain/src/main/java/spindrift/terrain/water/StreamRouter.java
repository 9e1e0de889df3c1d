package spindrift.terrain.water;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.IslandSpec;

/** Turns a chain of drainage cells into a stream that meanders, and falls from pool to pool. */
final class StreamRouter {
    /** The approximate spacing of a stream's points. */
    private static final double STEP_M = 1;

    /** The narrowest bed that the terrain mesh can resolve. */
    private static final double NARROWEST_M = 3.6;

    /** The narrowest bed in cells, which matters on the coarser grid of a large island. */
    private static final double NARROWEST_CELLS = 1.55;

    private static final double WIDEST_M = 10;
    /** Width is proportional to the square root of the flow (Leopold and Maddock, 1953). */
    private static final double WIDTH_PER_ROOT_AREA = 0.055;

    private static final double INCISION_M = 0.55;
    /** The steepest slope to a stream's end. It cuts a gorge to stay within this. */
    private static final double MAX_SLOPE = 0.55;

    private static final double POOL_M = 13;
    private static final double CASCADE_FRACTION = 0.4;
    private static final int SMOOTHING_PASSES = 50;
    private static final int SEAWARD_CELLS = 3;

    private final IslandSpec spec;
    private final Drainage drainage;
    private final Grid heightM;
    /** The level of the lake at or beside each point, or 0. */
    private final float[] lakeLevelsM;

    StreamRouter(IslandSpec spec, Drainage drainage, List<Lake> lakes) {
        this.spec = spec;
        this.drainage = drainage;
        heightM = drainage.heightM();
        lakeLevelsM = new float[heightM.values().length];
        for (Lake lake : lakes) {
            lake.cells().stream()
                    .flatMapToInt(drainage::neighbours)
                    .flatMap(drainage::neighbours)
                    .forEach(cell -> lakeLevelsM[cell] = (float) lake.levelM());
        }
    }

    /** Routes a stream to the sea, through cells from its spring to the last on land. */
    List<StreamPoint> toSea(List<Integer> cells) {
        int mouth = cells.get(cells.size() - 1);
        Vec2 mouthM = heightM.positionOf(mouth);
        Vec2 seaward = heightM.positionOf(drainage.receiver(mouth)).minus(mouthM);
        return through(cells, mouthM.plus(seaward.times(SEAWARD_CELLS)), 0);
    }

    List<StreamPoint> toStream(List<Integer> cells, List<StreamPoint> others) {
        Vec2 lastM = heightM.positionOf(cells.get(cells.size() - 1));
        StreamPoint junction = Collections.min(
                others, Comparator.comparingDouble(point -> point.atM().distanceTo(lastM)));
        return through(cells, junction.atM(), junction.levelM());
    }

    private List<StreamPoint> through(List<Integer> cells, Vec2 endM, double endLevelM) {
        int seed = (int) Hash.of(Hash.of(spec.seed(), "meander"), cells.get(0));
        List<Vec2> corners = Stream.concat(cells.stream().map(heightM::positionOf), Stream.of(endM))
                .toList();
        List<Vec2> valley = smoothed(evenlySpaced(corners), SMOOTHING_PASSES);
        List<Vec2> line = evenlySpaced(meandered(valley, cells, seed));
        double[] levelsM = levelsOf(line, endLevelM, seed);
        double narrowestM = Math.max(NARROWEST_M, NARROWEST_CELLS * heightM.cellM());
        List<StreamPoint> points = new ArrayList<>();
        for (int index = 0; index < line.size(); index++) {
            // A pool is broad, and the chute that leaves it is narrow.
            double fallM = levelsM[Math.max(index - 1, 0)] - levelsM[Math.min(index + 4, line.size() - 1)];
            double swelling = Scalars.mix(1.1, 0.62, Scalars.smoothstep(0.2, 2, fallM))
                    + 0.3 * Noise.gradient(seed + 2, index * STEP_M / 13, 0.4, 0.7);
            double wantedM = widthM(cells, index / (double) line.size()) * swelling;
            double widthM = Scalars.clamp(wantedM, narrowestM, Math.max(WIDEST_M, 1.5 * narrowestM));
            points.add(new StreamPoint(line.get(index), levelsM[index], widthM));
        }
        return points;
    }

    private double widthM(List<Integer> cells, double fraction) {
        double flowM2 = drainage.areaM2(cells.get((int) (fraction * cells.size())))
                * spec.biome().wetness();
        return Scalars.clamp(2 + WIDTH_PER_ROOT_AREA * Math.sqrt(flowM2), NARROWEST_M, WIDEST_M);
    }

    /** Adds meanders, which are about eight widths long and swing wider where the valley has room. */
    private List<Vec2> meandered(List<Vec2> valley, List<Integer> cells, int seed) {
        List<Vec2> line = new ArrayList<>();
        int last = valley.size() - 1;
        double phase = Scalars.TAU * Hash.unit(Hash.of(seed, 0));
        for (int index = 0; index <= last; index++) {
            double alongM = index * STEP_M;
            double bendM = (22 + 5 * widthM(cells, index / (last + 1.0)))
                    * StrictMath.exp(0.9 * Noise.gradient(seed, alongM / 28, 0.3, 0.6));
            phase += Scalars.TAU * STEP_M / bendM;
            Vec2 ahead = valley.get(Math.min(index + 8, last)).minus(valley.get(Math.max(index - 8, 0)));
            Vec2 left = ahead.turnedLeft().times(1 / Math.max(ahead.length(), STEP_M));
            Vec2 middle = valley.get(index);
            double sidesM = (heightM.at(middle.plus(left.times(8))) + heightM.at(middle.minus(left.times(8)))) / 2
                    - heightM.at(middle);
            double swingM = Scalars.mix(7, 3.5, Scalars.smoothstep(1, 5, sidesM))
                    * (1 + 0.8 * Noise.gradient(seed + 1, alongM / 30, 0.3, 0.6))
                    * Scalars.smoothstep(0, 14, (last - index) * STEP_M);
            line.add(middle.plus(left.times(swingM * StrictMath.sin(phase))));
        }
        return smoothed(line, 6);
    }

    /**
     * Returns water levels that never rise, lie below the ground, are flat through a lake, and finish at the end level.
     */
    private double[] levelsOf(List<Vec2> line, double endLevelM, int seed) {
        int last = line.size() - 1;
        double[] evenM = new double[line.size()];
        double lowestM = Double.MAX_VALUE;
        for (int index = 0; index <= last; index++) {
            double lakeM = lakeLevelAt(line.get(index));
            lowestM = Math.min(lowestM, lakeM > 0 ? lakeM : heightM.at(line.get(index)) - INCISION_M);
            evenM[index] = Math.min(lowestM, endLevelM + MAX_SLOPE * Math.max(0, (last - index) * STEP_M - 4));
        }
        double[] levelsM = pooled(evenM, seed);
        double floorM = endLevelM;
        for (int index = last; index >= 0; index--) {
            floorM = Math.max(Math.max(floorM, levelsM[index]), lakeLevelAt(line.get(index)));
            levelsM[index] = floorM;
        }
        for (int index = 1; index < last; index++) {
            // Limits each step's drop, since one below a lake would be vertical.
            levelsM[index] = Math.max(levelsM[index], levelsM[index - 1] - 2 * STEP_M);
        }
        return levelsM;
    }

    /** Cuts each pool down to the level of its outlet, with a cascade from the pool above. */
    private static double[] pooled(double[] evenM, int seed) {
        RandomStream random = new RandomStream(seed);
        double[] levelsM = evenM.clone();
        int head = 0;
        while (head < evenM.length - 1) {
            int lip = Math.min(evenM.length - 1, head + (int) (random.between(0.6, 1.5) * POOL_M / STEP_M));
            for (int index = head; index <= lip; index++) {
                double fraction = (index - head) / (double) (lip - head);
                double fallen = Scalars.mix(Scalars.smoothstep(0, CASCADE_FRACTION, fraction), fraction, 0.06);
                levelsM[index] = Math.min(evenM[index], Scalars.mix(evenM[head], evenM[lip], fallen));
            }
            head = lip;
        }
        return levelsM;
    }

    private double lakeLevelAt(Vec2 pointM) {
        Vec2 place = pointM.minus(heightM.originM()).times(1 / heightM.cellM());
        long cell = Math.round(place.z()) * heightM.side() + Math.round(place.x());
        return cell >= 0 && cell < lakeLevelsM.length ? lakeLevelsM[(int) cell] : 0;
    }

    private static List<Vec2> evenlySpaced(List<Vec2> corners) {
        List<Vec2> points = new ArrayList<>();
        double nextM = 0;
        for (int index = 1; index < corners.size(); index++) {
            Vec2 leg = corners.get(index).minus(corners.get(index - 1));
            while (nextM < leg.length()) {
                points.add(corners.get(index - 1).plus(leg.times(nextM / leg.length())));
                nextM += STEP_M;
            }
            nextM -= leg.length();
        }
        points.set(points.size() - 1, corners.get(corners.size() - 1));
        return points;
    }

    /** Smooths a line, leaving its ends fixed. */
    private static List<Vec2> smoothed(List<Vec2> points, int passes) {
        List<Vec2> line = points;
        for (int pass = 0; pass < passes; pass++) {
            List<Vec2> next = new ArrayList<>(line);
            for (int index = 1; index < line.size() - 1; index++) {
                Vec2 sum = line.get(index - 1).plus(line.get(index)).plus(line.get(index + 1));
                next.set(index, sum.times(1.0 / 3));
            }
            line = next;
        }
        return line;
    }
}
