package spindrift.terrain.water;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.terrain.island.IslandSpec;

/** Chooses an island's few streams: those with the largest catchments, and their larger tributaries. */
final class StreamSelector {
    private static final double REFERENCE_COUNT = 3;
    private static final double REFERENCE_RADIUS_M = 350;
    // These three thresholds are catchment areas multiplied by the biome's wetness.
    private static final double MIN_AT_MOUTH_M2 = 3500;
    private static final double MIN_TRIBUTARY_M2 = 3000;
    private static final double SPRING_M2 = 900;
    private static final double SHORTEST_M = 50;
    private static final double APART_M = 45;
    private static final double JOINING_M = 15;
    private static final int MAX_TRIBUTARIES = 2;

    private final IslandSpec spec;
    private final Grid landM;
    private final double smallness;
    private final Drainage drainage;
    private final StreamRouter router;
    private final List<List<StreamPoint>> streams = new ArrayList<>();

    private StreamSelector(IslandSpec spec, Grid landM, Drainage drainage, List<Lake> lakes) {
        this.spec = spec;
        this.landM = landM;
        smallness = Math.min(spec.radiusM() / REFERENCE_RADIUS_M, 1);
        this.drainage = drainage;
        router = new StreamRouter(spec, drainage, lakes);
    }

    /**
     * Returns each stream from its spring to the sea, or to the stream that it joins. None starts on a tower, where the
     * drainage grid is above the land.
     */
    static List<List<StreamPoint>> of(IslandSpec spec, Grid landM, Drainage drainage, List<Lake> lakes) {
        return new StreamSelector(spec, landM, drainage, lakes).choose(lakes);
    }

    private List<List<StreamPoint>> choose(List<Lake> lakes) {
        lakes.forEach(this::addOutlet);
        long wanted = Math.round(REFERENCE_COUNT * spec.biome().wetness() * spec.radiusM() / REFERENCE_RADIUS_M + 0.4)
                - lakes.size();
        List<Integer> mouths =
                drainage.byArea(drainage.land().filter(this::isMouth).filter(cell -> flowM2(cell) >= MIN_AT_MOUTH_M2));
        for (int mouth : mouths) {
            if (wanted > 0 && add(upstreamFrom(mouth))) {
                wanted--;
            }
        }
        return streams;
    }

    /**
     * Adds a channel if it is long enough, and returns whether it was. It joins any stream that it nears, so none
     * cross.
     */
    private boolean add(List<Integer> channel) {
        List<Integer> cells =
                channel.stream().takeWhile(cell -> isClear(cell, JOINING_M)).toList();
        if (!isWorthCutting(cells) || !isClear(cells.get(cells.size() / 3), APART_M)) {
            return false;
        }
        cut(cells);
        return true;
    }

    /** Adds a lake's outflow, however small its catchment. */
    private void addOutlet(Lake lake) {
        int outlet = drainage.byArea(lake.cells().stream().mapToInt(Integer::intValue))
                .get(0);
        if (isClear(outlet, JOINING_M)) {
            List<Integer> cells = new ArrayList<>(upstreamFrom(outlet));
            for (int cell = outlet; !isMouth(cell) && isClear(cell, JOINING_M); cell = drainage.receiver(cell)) {
                cells.add(drainage.receiver(cell));
            }
            cut(cells);
        }
    }

    private void cut(List<Integer> cells) {
        List<StreamPoint> others = streams.stream().flatMap(List::stream).toList();
        streams.add(isMouth(cells.get(cells.size() - 1)) ? router.toSea(cells) : router.toStream(cells, others));
        IntStream sides = cells.stream()
                .flatMap(cell -> drainage.donors(cell).stream().skip(1))
                .mapToInt(Integer::intValue)
                .filter(cell -> flowM2(cell) >= MIN_TRIBUTARY_M2);
        drainage.byArea(sides).stream().limit(MAX_TRIBUTARIES).forEach(side -> add(upstreamFrom(side)));
    }

    private boolean isMouth(int cell) {
        return drainage.receiver(drainage.receiver(cell)) == Drainage.SEA;
    }

    private boolean isWorthCutting(List<Integer> cells) {
        return cells.size() * drainage.heightM().cellM() >= SHORTEST_M * (1 + smallness) / 2;
    }

    private boolean isClear(int cell, double clearanceM) {
        Vec2 atM = drainage.heightM().positionOf(cell);
        return streams.stream()
                .flatMap(List::stream)
                .allMatch(other -> other.atM().distanceTo(atM) > clearanceM);
    }

    /** Returns the cells of the main channel above a cell, spring first. */
    private List<Integer> upstreamFrom(int last) {
        List<Integer> cells = new ArrayList<>(List.of(last));
        List<Integer> donors = drainage.donors(last);
        while (!donors.isEmpty() && flowM2(donors.get(0)) >= SPRING_M2 && !isTower(donors.get(0))) {
            cells.add(donors.get(0));
            donors = drainage.donors(donors.get(0));
        }
        Collections.reverse(cells);
        return cells;
    }

    private boolean isTower(int cell) {
        return drainage.heightM().values()[cell] > landM.values()[cell];
    }

    /** Returns the flow through a cell. It is scaled up on a small island, which would otherwise have no stream. */
    private double flowM2(int cell) {
        return drainage.areaM2(cell) * spec.biome().wetness() / (smallness * Math.sqrt(smallness));
    }
}
