package spindrift.terrain.water;

import java.util.List;
import spindrift.engine.mesh.Grid;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.Tower;

/**
 * An island's hills once rain has worked on them.
 *
 * @param heightM the land's top, with valleys and the beds of streams cut into it
 * @param bankM how far the nearest stream or lake is, and negative in one. Where none is within 26 m, it is 100.
 */
public record Relief(Grid heightM, Grid bankM, Waters waters, Watercourses courses) {
    private static final double MOUTH_BANK_M = 3;
    private static final double TOWER_BERTH_M = 7;

    /** With no towers and no GPU. */
    public static Relief of(IslandSpec spec, Grid raisedM) {
        return of(spec, raisedM, List.of(), new JavaEroder());
    }

    /** {@code raisedM} is the land as it was raised, at most 512 to a side. It is below 0 at sea. Streams go round the towers. */
    public static Relief of(IslandSpec spec, Grid raisedM, List<Tower> towers, Eroder eroder) {
        Grid wornM = Weathering.of(spec, raisedM, eroder);
        Grid landM = Tarn.scooped(spec, wornM, Drainage.of(withTowers(wornM, towers)));
        Drainage drainage = Drainage.of(withTowers(landM, towers));
        List<Lake> lakes = Lake.allOf(spec, drainage);
        List<List<Station>> streams = Streams.of(spec, landM, drainage, lakes);
        Channels channels = new Channels(landM, streams, lakes);
        return new Relief(
                channels.carvedM(), channels.bankM(), channels.surface(), Watercourses.of(landM, streams, lakes));
    }

    /** The land with a cone over each tower that stands on it, wide enough for a stream to pass outside. */
    private static Grid withTowers(Grid landM, List<Tower> towers) {
        float[] heights = landM.values().clone();
        for (int cell = 0; cell < heights.length; cell++) {
            for (int index = 0; index < towers.size() && heights[cell] > 0; index++) {
                Tower tower = towers.get(index);
                double outsideM =
                        landM.positionOf(cell).minus(tower.centreM()).length() - tower.radiusM() - TOWER_BERTH_M;
                double coneM = tower.heightM() - Math.max(outsideM / tower.taper(), 0.1 * outsideM);
                heights[cell] = (float) Math.max(heights[cell], coneM);
            }
        }
        return landM.withValues(heights);
    }

    /** A seabed on the same grid that runs on under the land, lowered where it would block a stream's mouth. */
    public Grid opened(Grid shelfM) {
        float[] opened = shelfM.values().clone();
        for (int cell = 0; cell < opened.length; cell++) {
            if (bankM.values()[cell] < MOUTH_BANK_M) {
                opened[cell] = Math.min(opened[cell], heightM.values()[cell]);
            }
        }
        return shelfM.withValues(opened);
    }
}
