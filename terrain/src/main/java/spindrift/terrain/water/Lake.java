package spindrift.terrain.water;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.terrain.island.IslandSpec;

/** A hollow that is full of water, with the grid cells under it. */
record Lake(double levelM, List<Integer> cells) {
    private static final double MIN_AREA_M2 = 350;
    private static final double MIN_DEPTH_M = 1.2;
    /** The lowest lake level. Lower hollows lie behind a beach, where sea or sand would fill them. */
    private static final double LOWEST_M = 1.5;
    /** A lake stands this far below its brim, because its outlet is worn down. */
    private static final double FREEBOARD_M = 0.3;

    /** The thinnest rim that holds a lake. A cliff's rim is fractured later, and would leak. */
    private static final double THINNEST_DAM_M = 18;

    private static final double MIN_WETNESS = 0.3;

    /** Returns the hollows that are broad and deep enough to be lakes. An arid island has none. */
    static List<Lake> allOf(IslandSpec spec, Drainage drainage) {
        if (spec.biome().wetness() < MIN_WETNESS) {
            return List.of();
        }
        float[] heightM = drainage.heightM().values();
        float[] filledM = drainage.filledM();
        double cellM = drainage.heightM().cellM();
        boolean[] seen = new boolean[heightM.length];
        List<Lake> lakes = new ArrayList<>();
        for (int start = 0; start < heightM.length; start++) {
            double levelM = filledM[start] - FREEBOARD_M;
            if (seen[start] || levelM < LOWEST_M || levelM - heightM[start] < MIN_DEPTH_M) {
                continue;
            }
            List<Integer> cells = new ArrayList<>(List.of(start));
            seen[start] = true;
            for (int index = 0; index < cells.size(); index++) {
                for (int other : drainage.neighbours(cells.get(index)).toArray()) {
                    if (!seen[other] && heightM[other] < levelM) {
                        seen[other] = true;
                        cells.add(other);
                    }
                }
            }
            if (cells.size() * cellM * cellM >= MIN_AREA_M2 && !isByTheSea(drainage.heightM(), cells)) {
                lakes.add(new Lake(levelM, List.copyOf(cells)));
            }
        }
        return lakes;
    }

    private static boolean isByTheSea(Grid heightM, List<Integer> cells) {
        List<Vec2> around = IntStream.range(0, 8)
                .mapToObj(way -> Vec2.ofBearing(45 * way).times(THINNEST_DAM_M))
                .toList();
        return cells.stream()
                .map(heightM::positionOf)
                .anyMatch(at -> around.stream().anyMatch(step -> heightM.at(at.plus(step)) <= 0));
    }
}
