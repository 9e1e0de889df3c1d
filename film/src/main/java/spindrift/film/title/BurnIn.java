package spindrift.film.title;

import java.util.List;
import java.util.Locale;
import spindrift.core.math.Rgb;
import spindrift.core.text.Align;
import spindrift.core.text.BundledFont;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Timecode;

/** Builds the shot name, frame number and timecode labels of a review copy. */
public final class BurnIn {
    private static final double SIZE = 0.03;
    private static final double MARGIN_X = 0.02;
    private static final double MARGIN_Y = 0.03;
    private static final double PLATE = 0.7;

    private BurnIn() {}

    public static List<TitleCard> cards(String shot, long shotFrame, long filmFrame, FrameRate rate) {
        return List.of(
                card(shot + " · " + shotFrame, BundledFont.SANS, 0, 0),
                card(String.format(Locale.ROOT, "frame %04d", filmFrame), BundledFont.MONO, 0, 1),
                card(Timecode.of(filmFrame, rate), BundledFont.MONO, 1, 1));
    }

    private static TitleCard card(String text, BundledFont font, double across, double down) {
        Typeface typeface = new Typeface.Bundled(font);
        TitleGraphic label =
                new TitleGraphic.Text(text, typeface, SIZE, Align.LEFT, 0, BundledFont.DEFAULT_LEADING_EM, Rgb.WHITE);
        return new TitleCard(label, TitlePlacement.inset(across, down, MARGIN_X, MARGIN_Y), 0, PLATE);
    }
}
