package spindrift.golden.compare;

import java.util.BitSet;
import java.util.List;
import spindrift.core.criteria.Region;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** The pixels that are not compared. */
final class PixelMask {
    private final FrameSize size;
    private final BitSet hidden = new BitSet();

    PixelMask(FrameSize size, List<Region> regions) {
        this.size = size;
        for (Region region : regions) {
            Region.PixelBox box = region.toPixels(size);
            for (int y = box.y(); y < box.y() + box.height(); y++) {
                hidden.set(y * size.width() + box.x(), y * size.width() + box.x() + box.width());
            }
        }
    }

    boolean hides(int pixel) {
        return hidden.get(pixel);
    }

    double unmaskedFraction() {
        return 1 - (double) hidden.cardinality() / size.pixels();
    }

    /** Returns a frame with its masked pixels copied from another, so that FLIP's filters spread no error from them. */
    Frame filled(Frame frame, Frame from) {
        if (hidden.isEmpty()) {
            return frame;
        }
        byte[] rgb = frame.rgb().clone();
        hidden.stream()
                .forEach(pixel -> System.arraycopy(
                        from.rgb(), pixel * Frame.CHANNELS, rgb, pixel * Frame.CHANNELS, Frame.CHANNELS));
        return new Frame(size, rgb);
    }
}
