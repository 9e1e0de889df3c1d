package spindrift.sky.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.sky.cloud.Cloud;

/**
 * One draw of a cloud's tile into a layer. Two intersecting clouds would pop when they swapped order, so near the swap
 * the further one is drawn again over the nearer, until each has half the weight.
 *
 * @param redrawShare the weight of the cloud's second draw
 * @param redraw whether this is that second draw
 */
record CloudDraw(CloudTile tile, double redrawShare, boolean redraw) {
    /** The difference in depth over which two clouds swap order. */
    private static final double SWAP_RANGE_M = 90;

    /** Returns the draws back to front, with cloud layers sorted as for an eye at {@code layerHeightM}. */
    static List<CloudDraw> inOrder(List<CloudTile> tiles, Vec2 eyeM, double layerHeightM) {
        Comparator<Cloud> backToFront = Cloud.backToFront(eyeM.atHeight(layerHeightM));
        List<CloudTile> sorted = new ArrayList<>(tiles);
        sorted.sort(Comparator.comparing(tile -> tile.placed().cloud(), backToFront));
        List<List<CloudDraw>> steps =
                sorted.stream().<List<CloudDraw>>map(tile -> new ArrayList<>()).toList();
        for (int i = 0; i < sorted.size(); i++) {
            Cloud cloud = sorted.get(i).placed().cloud();
            int overlapped = i;
            double share = 0;
            for (int j = i + 1; j < sorted.size() && share == 0; j++) {
                Cloud nearer = sorted.get(j).placed().cloud();
                double gapM = cloud.depthFrom(eyeM) - nearer.depthFrom(eyeM);
                if (nearer.layer() != cloud.layer() || gapM >= SWAP_RANGE_M) {
                    break;
                }
                overlapped = j;
                share = cloud.touches(nearer) ? 0.5 * Scalars.smoothstep(SWAP_RANGE_M, 0, gapM) : 0;
            }
            steps.get(i).add(0, new CloudDraw(sorted.get(i), share, false));
            if (share > 0) {
                steps.get(overlapped).add(new CloudDraw(sorted.get(i), share, true));
            }
        }
        return steps.stream().flatMap(List::stream).toList();
    }
}
