package spindrift.world.title;

import java.util.List;
import java.util.Locale;
import spindrift.engine.math.Rgb;
import spindrift.engine.text.Align;
import spindrift.engine.text.BundledFont;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Timecode;

/** Builds the shot name, frame number and timecode labels of a review copy. */
public final class BurnIn {
    private static final double SIZE = 0.03;
    private static final double MARGIN_X = 0.02;
    private static final double MARGIN_Y = 0.03;
    private static final double PLATE = 0.7;

    private BurnIn() {}

    public static List<Card> cards(String shot, long shotFrame, long filmFrame, FrameRate rate) {
        return List.of(
                card(shot + " · " + shotFrame, BundledFont.SANS, 0, 0),
                card(String.format(Locale.ROOT, "frame %04d", filmFrame), BundledFont.MONO, 0, 1),
                card(Timecode.of(filmFrame, rate), BundledFont.MONO, 1, 1));
    }

    private static Card card(String text, BundledFont font, double across, double down) {
        return new Card(
                new Graphic.Text(
                        text, new Typeface.Bundled(font), SIZE, Align.LEFT, 0, BundledFont.USUAL_LEADING_EM, Rgb.WHITE),
                Placement.inset(across, down, MARGIN_X, MARGIN_Y),
                0,
                PLATE);
    }
}
