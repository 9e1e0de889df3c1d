package spindrift.encoder.video;

import spindrift.core.frame.FrameSize;

/** The size to which frames are scaled without stretching. Another shape is cropped, or padded with black. */
public record Fit(FrameSize size, boolean crop) {
    /** Returns the size of the centred rectangle that the video shows, in a frame's pixels. */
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
