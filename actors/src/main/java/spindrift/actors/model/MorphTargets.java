package spindrift.actors.model;

/**
 * A submesh's morph targets. It owns its arrays.
 *
 * @param offsets for each target and then each vertex, the changes to its position, normal and tangent. Each is padded
 *     to four floats
 * @param reachesM for each target, the furthest that it moves a vertex at weight 1
 * @param firstWeight the index of the first target's weight in {@link Model#morphWeights}
 */
@SuppressWarnings("ArrayRecordComponent") // Targets are never compared.
public record MorphTargets(float[] offsets, double[] reachesM, int firstWeight) {
    public static final int FLOATS_PER_VERTEX = 12;

    public int count() {
        return reachesM.length;
    }

    /** Returns a bound on how far a model's weights move any vertex. */
    double reachM(float[] weights) {
        double sumM = 0;
        for (int target = 0; target < reachesM.length; target++) {
            sumM += Math.abs(weights[firstWeight + target]) * reachesM[target];
        }
        return sumM;
    }
}
