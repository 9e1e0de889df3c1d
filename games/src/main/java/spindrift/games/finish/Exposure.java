package spindrift.games.finish;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Srgb;

/** The weighted sum of a frame's pictures, in linear light. One picture alone is kept as it is. */
public final class Exposure {
    private final FrameSize size;
    private @Nullable Frame only;
    private float[] light = new float[0];

    public Exposure(FrameSize size) {
        this.size = size;
    }

    /** Adds a picture. The weights of all pictures sum to 1. */
    public void add(Frame picture, double weight) {
        if (weight == 1) {
            only = picture;
            return;
        }
        byte[] rgb = picture.rgb();
        light = light.length == 0 ? new float[rgb.length] : light;
        float share = (float) weight;
        for (int i = 0; i < rgb.length; i++) {
            light[i] += share * Srgb.toLinear(rgb[i]);
        }
    }

    FrameSize size() {
        return size;
    }

    Optional<Frame> onlyPicture() {
        return Optional.ofNullable(only);
    }

    /** Copies one row's light. */
    void readRow(int y, float[] row) {
        if (only == null) {
            System.arraycopy(light, y * row.length, row, 0, row.length);
        } else {
            byte[] rgb = only.rgb();
            for (int i = 0; i < row.length; i++) {
                row[i] = Srgb.toLinear(rgb[y * row.length + i]);
            }
        }
    }
}
