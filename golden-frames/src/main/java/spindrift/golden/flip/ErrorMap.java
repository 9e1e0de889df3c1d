package spindrift.golden.flip;

import com.google.common.primitives.Floats;
import java.util.Arrays;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** An error from 0 to 1 for each pixel. */
public final class ErrorMap {
    /** The heat map's colours, at equal steps of error: black, purple, orange, pale yellow. Lightness always rises. */
    private static final int[] HEAT = {0x000000, 0x50127b, 0xb6377a, 0xfb8861, 0xfcfdbf};

    private final FrameSize size;
    private final float[] errors;

    /** Takes ownership of the errors, which are row by row. */
    public ErrorMap(FrameSize size, float[] errors) {
        this.size = size;
        this.errors = errors;
    }

    public double at(int x, int y) {
        return errors[y * size.width() + x];
    }

    /** Returns the greater of two errors at each pixel. */
    public ErrorMap greater(ErrorMap other) {
        float[] both = errors.clone();
        for (int i = 0; i < both.length; i++) {
            both[i] = Math.max(both[i], other.errors[i]);
        }
        return new ErrorMap(size, both);
    }

    public double mean() {
        double sum = 0;
        for (float error : errors) {
            sum += error;
        }
        return sum / errors.length;
    }

    public double max() {
        return Floats.max(errors);
    }

    /** Returns the square window with the highest mean error. The window shrinks to fit a smaller image. */
    public ErrorWindow worstWindow(int side) {
        int width = Math.min(side, size.width());
        int height = Math.min(side, size.height());
        double[] columns = new double[size.width()];
        ErrorWindow worst = new ErrorWindow(0, 0, width, height, 0);
        double worstSum = 0;
        for (int y = 0; y < size.height(); y++) {
            addRow(columns, y, 1);
            int top = y - height + 1;
            if (top < 0) {
                continue;
            }
            double sum = Arrays.stream(columns, 0, width - 1).sum();
            for (int left = 0; left + width <= columns.length; left++) {
                sum += columns[left + width - 1];
                if (sum > worstSum) {
                    worstSum = sum;
                    worst = new ErrorWindow(left, top, width, height, sum / (width * height));
                }
                sum -= columns[left];
            }
            addRow(columns, top, -1);
        }
        return worst;
    }

    private void addRow(double[] columns, int y, double sign) {
        for (int x = 0; x < columns.length; x++) {
            columns[x] += sign * errors[y * columns.length + x];
        }
    }

    public Frame heatMap() {
        byte[] palette = palette();
        byte[] rgb = new byte[errors.length * Frame.CHANNELS];
        for (int i = 0; i < errors.length; i++) {
            int level = Math.min(255, (int) (255 * errors[i] + 0.5f));
            for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                rgb[i * Frame.CHANNELS + channel] = palette[level * Frame.CHANNELS + channel];
            }
        }
        return new Frame(size, rgb);
    }

    private static byte[] palette() {
        byte[] palette = new byte[256 * Frame.CHANNELS];
        for (int level = 0; level < 256; level++) {
            double place = level / 255.0 * (HEAT.length - 1);
            int stop = Math.min((int) place, HEAT.length - 2);
            for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                int from = (HEAT[stop] >> (16 - 8 * channel)) & 0xff;
                int to = (HEAT[stop + 1] >> (16 - 8 * channel)) & 0xff;
                palette[level * Frame.CHANNELS + channel] = (byte) Math.round(from + (to - from) * (place - stop));
            }
        }
        return palette;
    }
}
