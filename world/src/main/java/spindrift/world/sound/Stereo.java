package spindrift.world.sound;

/** A short buffer of left and right samples. */
final class Stereo {
    final float[] left;
    final float[] right;

    Stereo(int length) {
        left = new float[length];
        right = new float[length];
    }

    void add(int index, double value, Pan pan) {
        left[index] += (float) (value * pan.left());
        right[index] += (float) (value * pan.right());
    }

    double peak() {
        float peak = 0;
        for (int i = 0; i < left.length; i++) {
            peak = Math.max(peak, Math.max(Math.abs(left[i]), Math.abs(right[i])));
        }
        return peak;
    }
}
