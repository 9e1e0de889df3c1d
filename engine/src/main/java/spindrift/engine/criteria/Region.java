package spindrift.engine.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;

/** A named rectangle, in shares of a picture's width and height from its top left corner. */
public record Region(@JsonProperty("name") String name, @JsonProperty("left") double left, @JsonProperty("top") double top, @JsonProperty("right") double right, @JsonProperty("bottom") double bottom) {
    public static final Region FRAME = new Region("frame", 0, 0, 1, 1);

    public Region {
        if (!(left >= 0 && top >= 0 && right <= 1 && bottom <= 1 && left < right && top < bottom)) {
            throw new BadInputException(
                    "The region '" + name + "' must run from its top left corner to its bottom right, in"
                            + " shares of the picture from 0 to 1.");
        }
    }

    /** Whole pixels. */
    public record Box(int x, int y, int width, int height) {}

    /** The nearest whole pixels, and at least one. */
    public Box in(FrameSize size) {
        int x = (int) Math.min(Math.round(left * size.width()), size.width() - 1);
        int y = (int) Math.min(Math.round(top * size.height()), size.height() - 1);
        return new Box(x, y, (int) Math.max(Math.round(right * size.width()) - x, 1), (int)
                Math.max(Math.round(bottom * size.height()) - y, 1));
    }
}
