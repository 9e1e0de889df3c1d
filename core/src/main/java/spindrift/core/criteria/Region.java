package spindrift.core.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;

/** A named rectangle, in fractions of an image's width and height from its top left corner. */
public record Region(
        @JsonProperty("name") String name,
        @JsonProperty("left") double left,
        @JsonProperty("top") double top,
        @JsonProperty("right") double right,
        @JsonProperty("bottom") double bottom) {
    public static final Region FRAME = new Region("frame", 0, 0, 1, 1);

    public Region {
        if (!(left >= 0 && top >= 0 && right <= 1 && bottom <= 1 && left < right && top < bottom)) {
            throw new BadInputException(
                    "The region '" + name + "' must run from its top left corner to its bottom right, in"
                            + " shares of the picture from 0 to 1.");
        }
    }

    /** A rectangle in whole pixels. */
    public record PixelBox(int x, int y, int width, int height) {}

    /** Returns the nearest rectangle of whole pixels, which has at least one pixel. */
    public PixelBox toPixels(FrameSize size) {
        int x = (int) Math.min(Math.round(left * size.width()), size.width() - 1);
        int y = (int) Math.min(Math.round(top * size.height()), size.height() - 1);
        return new PixelBox(x, y, (int) Math.max(Math.round(right * size.width()) - x, 1), (int)
                Math.max(Math.round(bottom * size.height()) - y, 1));
    }
}
