package spindrift.core.frame;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.error.BadInputException;

/** An image's size in pixels. */
public record FrameSize(
        @JsonProperty("width") int width,
        @JsonProperty("height") int height) {
    public static final int MAX_SIDE = 16384;
    public static final long MAX_PIXELS = 8192L * 8192;

    public FrameSize {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw new BadInputException("The size " + width + "x" + height + " is out of range. Each side is from 1 to "
                    + MAX_SIDE + " pixels, and the area is at most that of 8192x8192.");
        }
    }

    public int pixels() {
        return width * height;
    }

    public int longSide() {
        return Math.max(width, height);
    }

    /** Returns this size times a factor, rounded up. */
    public FrameSize scaled(double factor) {
        return new FrameSize((int) Math.ceil(width * factor), (int) Math.ceil(height * factor));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
