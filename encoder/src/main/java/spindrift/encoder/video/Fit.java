package spindrift.encoder.video;

import spindrift.engine.frame.FrameSize;

/**
 * A video's own size, to which frames are scaled without stretching.
 *
 * @param crop whether a frame of another shape loses its edges, rather than gaining black bars
 */
public record Fit(FrameSize size, boolean crop) {
    /** The rectangle that the video shows, in a frame's pixels and about its centre. */
    public FrameSize window(FrameSize frame) {
        boolean frameIsWider = (long) frame.width() * size.height() > (long) size.width() * frame.height();
        return frameIsWider == crop
                ? new FrameSize(scaled(frame.height(), size.width(), size.height()), frame.height())
                : new FrameSize(frame.width(), scaled(frame.width(), size.height(), size.width()));
    }

    private static int scaled(int side, int times, int over) {
        return Math.max(1, (int) Math.round((double) side * times / over));
    }

    public boolean enlarges(FrameSize frame) {
        return window(frame).width() < size.width();
    }

    @Override
    public String toString() {
        return "size=" + size + (crop ? ",crop" : ",pad");
    }
}
