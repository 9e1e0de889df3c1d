package spindrift.titles.text;

import spindrift.core.frame.Frame;
import spindrift.core.math.Scalars;
import spindrift.core.text.BundledFont;

/**
 * A caption for a map or a contact sheet, drawn directly into an image's bytes.
 *
 * @param sizePx the font size; capitals are about 0.73 of it
 * @param colour as 0xRRGGBB
 * @param halo whether it has a dark outline, to stay legible on any background
 */
public record TextLabel(String text, BundledFont font, double sizePx, int colour, boolean halo) {
    private static final int WHITE = 0xFFFFFF;
    private static final double HALO_EM = 0.09;
    private static final double HALO_OPACITY = 0.8;
    private static final String ELLIPSIS = "…";

    /** Creates a white sans-serif label with a halo. */
    public static TextLabel of(String text, double sizePx) {
        return new TextLabel(text, BundledFont.SANS, sizePx, WHITE, true);
    }

    public TextLabel withFont(BundledFont other) {
        return new TextLabel(text, other, sizePx, colour, halo);
    }

    public TextLabel withColour(int other) {
        return new TextLabel(text, font, sizePx, other, halo);
    }

    public TextLabel withoutHalo() {
        return new TextLabel(text, font, sizePx, colour, false);
    }

    /** Returns this label, shortened with an ellipsis if it is wider than the limit. */
    public TextLabel truncatedTo(double widthPx) {
        TextLabel fitted = this;
        int end = text.length();
        while (end > 0 && fitted.widthPx() > widthPx) {
            end = text.offsetByCodePoints(end, -1);
            fitted = new TextLabel(text.substring(0, end) + ELLIPSIS, font, sizePx, colour, halo);
        }
        return fitted;
    }

    public double widthPx() {
        return TextLayout.of(text, Font.of(font)).widthEm() * sizePx;
    }

    /** Returns the height from the top of the capitals to the last baseline. */
    public double heightPx() {
        return TextLayout.of(text, Font.of(font)).heightEm() * sizePx;
    }

    /** Draws into RGB bytes, top row first, clipped to the image. The position is the capitals' top left. */
    public void draw(byte[] rgb, int imageWidth, double leftPx, double topPx) {
        TextLayout layout = TextLayout.of(text, Font.of(font));
        // A baseline between two rows would blur small text.
        double heightPx = layout.heightEm() * sizePx;
        CoverageMask mask = layout.mask(sizePx, leftPx, Math.round(topPx + heightPx) - heightPx);
        int haloPx = halo ? (int) Math.max(1, Math.round(HALO_EM * sizePx)) : 0;
        int right = Math.min(imageWidth, mask.left() + mask.width() + haloPx);
        int bottom = Math.min(rgb.length / Frame.CHANNELS / imageWidth, mask.top() + mask.height() + haloPx);
        for (int y = Math.max(0, mask.top() - haloPx); y < bottom; y++) {
            for (int x = Math.max(0, mask.left() - haloPx); x < right; x++) {
                double coverage = (double) mask.at(x, y) / CoverageMask.FULL;
                double shade = halo ? HALO_OPACITY * maxCoverageNear(mask, x, y, haloPx) / CoverageMask.FULL : 0;
                for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                    int index = (y * imageWidth + x) * Frame.CHANNELS + channel;
                    int own = (colour >> (Byte.SIZE * (Frame.CHANNELS - 1 - channel))) & CoverageMask.FULL;
                    rgb[index] =
                            (byte) Math.round(Scalars.mix(Byte.toUnsignedInt(rgb[index]) * (1 - shade), own, coverage));
                }
            }
        }
    }

    private static int maxCoverageNear(CoverageMask mask, int x, int y, int haloPx) {
        int max = 0;
        for (int down = -haloPx; down <= haloPx; down++) {
            for (int across = -haloPx; across <= haloPx; across++) {
                if (across * across + down * down <= haloPx * haloPx + 1) {
                    max = Math.max(max, mask.at(x + across, y + down));
                }
            }
        }
        return max;
    }
}
