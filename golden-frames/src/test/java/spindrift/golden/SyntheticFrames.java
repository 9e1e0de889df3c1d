package spindrift.golden;

import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Builds frames with known content, one channel at a time. */
public final class SyntheticFrames {
    private SyntheticFrames() {}

    /** Gives the level of one channel of one pixel. */
    public interface Levels {
        int at(int x, int y, int channel);
    }

    public static Frame paint(int width, int height, Levels levels) {
        byte[] rgb = new byte[width * height * 3];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) Math.max(0, Math.min(255, levels.at(i / 3 % width, i / 3 / width, i % 3)));
        }
        return new Frame(new FrameSize(width, height), rgb);
    }

    public static Frame flat(int width, int height, int colour) {
        return paint(width, height, (x, y, channel) -> (colour >> (16 - 8 * channel)) & 0xff);
    }

    /** Returns the levels of a pale sky over darker waves, for a 640x360 frame. */
    public static int seascape(int x, int y, int channel) {
        return y < 150 ? 130 + 35 * channel + y / 5 : (int) (45 + 28 * channel + 20 * Math.sin(x / 9.0 + y / 2.0));
    }
}
