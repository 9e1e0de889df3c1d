package spindrift.ocean.render;

import spindrift.core.math.Vec2;

/** Finds how far a tiling pattern has moved. */
final class PatternShift {
    private PatternShift() {}

    /** Returns the shift in whole texels, up to {@code reach} each way, that best aligns two patterns. */
    static Vec2 best(double[] before, double[] after, int side, int reach) {
        Vec2 best = Vec2.ZERO;
        double bestMatch = Double.NEGATIVE_INFINITY;
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                double match = 0;
                for (int i = 0; i < before.length; i++) {
                    match += before[i] * after[((i / side + down) & (side - 1)) * side + ((i + across) & (side - 1))];
                }
                if (match > bestMatch) {
                    bestMatch = match;
                    best = new Vec2(across, down);
                }
            }
        }
        return best;
    }
}
