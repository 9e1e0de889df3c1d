package spindrift.golden.flip;

import java.util.Arrays;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** A rectangle of pixels that is compared on its own. */
record FlipTile(int left, int top, int width, int height) {
    /** Whether two frames agree here, and for {@code margin} pixels around. */
    boolean equalIn(Frame first, Frame second, int margin) {
        FrameSize size = first.size();
        for (int y = Math.max(0, top - margin); y < Math.min(size.height(), top + height + margin); y++) {
            int from = (y * size.width() + Math.max(0, left - margin)) * Frame.CHANNELS;
            int to = (y * size.width() + Math.min(size.width(), left + width + margin)) * Frame.CHANNELS;
            if (!Arrays.equals(first.rgb(), from, to, second.rgb(), from, to)) {
                return false;
            }
        }
        return true;
    }
}
