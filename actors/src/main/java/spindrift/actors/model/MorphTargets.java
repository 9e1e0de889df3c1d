package spindrift.actors.model;

/**
 * A submesh's morph targets. It owns its arrays.
 *
 * @param offsets for each target and then each vertex, the changes to its position, normal and tangent. Each is padded
 *     to four floats
 * @param maxOffsetsM for each target, the furthest that it moves a vertex at weight 1
 * @param firstWeight the index of the first target's weight in {@link Model#morphWeights}
 */
@SuppressWarnings("ArrayRecordComponent") // Targets are never compared.
public record MorphTargets(float[] offsets, double[] maxOffsetsM, int firstWeight) {
    public static final int FLOATS_PER_VERTEX = 12;

    public int count() {
        return maxOffsetsM.length;
    }

    /** Returns a bound on how far a model's weights move any vertex. */
    double maxOffsetM(float[] weights) {
        double sumM = 0;
        for (int target = 0; target < maxOffsetsM.length; target++) {
            sumM += Math.abs(weights[firstWeight + target]) * maxOffsetsM[target];
        }
        return sumM;
    }
}
