package spindrift.engine.text;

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
    public void draw(byte[] rgb, int pictureWidth, double leftPx, double topPx) {
        TextLayout setting = TextLayout.of(text, Font.of(font));
        // A baseline between two rows would blur small text.
        double heightPx = setting.heightEm() * sizePx;
        CoverageMask mask = setting.mask(sizePx, leftPx, Math.round(topPx + heightPx) - heightPx);
        int reach = halo ? (int) Math.max(1, Math.round(HALO_EM * sizePx)) : 0;
        int right = Math.min(pictureWidth, mask.left() + mask.width() + reach);
        int bottom = Math.min(rgb.length / Frame.CHANNELS / pictureWidth, mask.top() + mask.height() + reach);
        for (int y = Math.max(0, mask.top() - reach); y < bottom; y++) {
            for (int x = Math.max(0, mask.left() - reach); x < right; x++) {
                double ink = (double) mask.at(x, y) / CoverageMask.FULL;
                double shade = halo ? HALO_OPACITY * maxCoverageNear(mask, x, y, reach) / CoverageMask.FULL : 0;
                for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                    int index = (y * pictureWidth + x) * Frame.CHANNELS + channel;
                    int own = (colour >> (Byte.SIZE * (Frame.CHANNELS - 1 - channel))) & CoverageMask.FULL;
                    rgb[index] = (byte) Math.round(Scalars.mix(Byte.toUnsignedInt(rgb[index]) * (1 - shade), own, ink));
                }
            }
        }
    }

    private static int maxCoverageNear(CoverageMask mask, int x, int y, int reach) {
        int most = 0;
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                if (across * across + down * down <= reach * reach + 1) {
                    most = Math.max(most, mask.at(x + across, y + down));
                }
            }
        }
        return most;
    }
}
