package spindrift.sky.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.sky.cloud.Cloud;

/**
 * One laying of a cloud's tile on a layer. Two clouds that run into each other would pop when they changed order, so as they
 * near that, the further is laid again over the nearer, until each shows by half.
 *
 * @param lateShare the share of the cloud that its second coat has
 * @param late whether this is that second coat
 */
record Coat(CloudTile tile, double lateShare, boolean late) {
    /** The difference in depth over which two clouds trade places. */
    private static final double TIE_M = 90;

    /** From first to last, for an eye at a world position that sorts layers as at {@code layerHeightM}. */
    static List<Coat> inOrder(List<CloudTile> tiles, Vec2 eyeM, double layerHeightM) {
        List<CloudTile> sorted = tiles.stream()
                .sorted(Comparator.comparing(
                        tile -> tile.placed().cloud(), Cloud.backToFront(eyeM.atHeight(layerHeightM))))
                .toList();
        List<List<Coat>> steps =
                sorted.stream().<List<Coat>>map(tile -> new ArrayList<>()).toList();
        for (int i = 0; i < sorted.size(); i++) {
            Cloud cloud = sorted.get(i).placed().cloud();
            int rival = i;
            double share = 0;
            for (int j = i + 1; j < sorted.size() && share == 0; j++) {
                Cloud nearer = sorted.get(j).placed().cloud();
                double gapM = cloud.depthFrom(eyeM) - nearer.depthFrom(eyeM);
                if (nearer.layer() != cloud.layer() || gapM >= TIE_M) {
                    break;
                }
                rival = j;
                share = cloud.touches(nearer) ? 0.5 * Scalars.smoothstep(TIE_M, 0, gapM) : 0;
            }
            steps.get(i).add(0, new Coat(sorted.get(i), share, false));
            if (share > 0) {
                steps.get(rival).add(new Coat(sorted.get(i), share, true));
            }
        }
        return steps.stream().flatMap(List::stream).toList();
    }
}
