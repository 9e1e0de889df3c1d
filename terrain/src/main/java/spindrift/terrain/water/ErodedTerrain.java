package spindrift.terrain.water;

import java.util.List;
import spindrift.core.mesh.Grid;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.RockTower;

/**
 * An island's terrain after erosion, with its streams and lakes.
 *
 * @param heightM the land's height, with valleys and stream beds cut into it
 * @param bankM the distance to the nearest stream or lake, negative in one, and 100 where none is within 26 m
 */
public record ErodedTerrain(Grid heightM, Grid bankM, FreshWaterMesh waters, Watercourses courses) {
    private static final double MOUTH_BANK_M = 3;
    private static final double TOWER_MARGIN_M = 7;

    /** Erodes {@code raisedM}, which is at most 512 samples a side and negative at sea. Streams avoid the towers. */
    public static ErodedTerrain of(IslandSpec spec, Grid raisedM, List<RockTower> towers, Eroder eroder) {
        Grid wornM = Erosion.of(spec, raisedM, eroder);
        Grid landM = LakeBasin.carved(spec, wornM, new Drainage(withTowers(wornM, towers)));
        Drainage drainage = new Drainage(withTowers(landM, towers));
        List<Lake> lakes = Lake.allOf(spec, drainage);
        List<List<StreamPoint>> streams = StreamSelector.of(spec, landM, drainage, lakes);
        StreamFields channels = new StreamFields(landM, streams, lakes);
        return new ErodedTerrain(
                channels.carvedM(), channels.bankM(), channels.surface(), Watercourses.of(landM, streams, lakes));
    }

    /** Returns the heights with a cone over each tower on land, wide enough for a stream to pass outside. */
    private static Grid withTowers(Grid landM, List<RockTower> towers) {
        float[] heights = landM.values().clone();
        for (int cell = 0; cell < heights.length; cell++) {
            for (int index = 0; index < towers.size() && heights[cell] > 0; index++) {
                RockTower tower = towers.get(index);
                double outsideM = landM.positionOf(cell).distanceTo(tower.centreM()) - tower.radiusM() - TOWER_MARGIN_M;
                double coneM = tower.heightM() - Math.max(outsideM / tower.taper(), 0.1 * outsideM);
                heights[cell] = (float) Math.max(heights[cell], coneM);
            }
        }
        return landM.withValues(heights);
    }

    /** Returns a seabed on the same grid, lowered where it would block a stream's mouth. */
    public Grid withStreamMouths(Grid shelfM) {
        float[] opened = shelfM.values().clone();
        for (int cell = 0; cell < opened.length; cell++) {
            if (bankM.values()[cell] < MOUTH_BANK_M) {
                opened[cell] = Math.min(opened[cell], heightM.values()[cell]);
            }
        }
        return shelfM.withValues(opened);
    }
}
