package spindrift.film.sound;

/** A short buffer of left and right samples. */
public final class StereoBuffer {
    public final float[] left;
    public final float[] right;

    public StereoBuffer(int length) {
        left = new float[length];
        right = new float[length];
    }

    public void add(int index, double value, Pan pan) {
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
