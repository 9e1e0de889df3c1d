package spindrift.script.words;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.text.Align;
import spindrift.core.text.BundledFont;
import spindrift.film.title.Typeface;
import spindrift.script.words.FontWords.NamedFont;
import spindrift.titles.text.Font;
import spindrift.titles.text.TextLayout;

/** The fonts for a text, in order of preference. The bundled fonts follow them. */
record FontList(List<NamedFont> fonts) {
    private static final int MAX_LISTED_CHARACTERS = 8;
    private static final double TRIAL_SIZE_PX = 16;
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}]");

    /** A text with no font uses the first of these that has all its characters. */
    private static final List<BundledFont> DEFAULT_FONTS =
            List.of(BundledFont.DISPLAY, BundledFont.SERIF, BundledFont.SANS);

    static FontList defaultFor(String text) {
        return new FontList(List.of(NamedFont.of(DEFAULT_FONTS.stream()
                .filter(font -> TextLayout.of(text, Font.of(font)).missing().isEmpty())
                .findFirst()
                .orElse(BundledFont.SANS))));
    }

    boolean startsWithDisplay() {
        return fonts.get(0).typeface().equals(new Typeface.Bundled(BundledFont.DISPLAY));
    }

    TextLayout layOut(String text, double trackingEm) {
        List<Font> loaded = fonts.stream().map(NamedFont::font).toList();
        return TextLayout.ofTitle(text, loaded, Align.LEFT, trackingEm, BundledFont.DEFAULT_LEADING_EM);
    }

    /**
     * Checks that a text can be drawn, and returns the fonts that it uses, so that the others change neither its hash
     * nor its layout. If it uses none of this list, returns the first bundled font that it uses.
     */
    FontList usedBy(String text) {
        TextLayout layout = layOut(text, 0);
        requireGlyphs(layout.missing());
        // A damaged glyph is detected only by rasterising it.
        layout.mask(TRIAL_SIZE_PX, 0, 0);
        List<NamedFont> used = fonts.stream()
                .filter(font -> !layout.textIn(font.font()).isEmpty())
                .toList();
        for (NamedFont font : used) {
            if (font.font().hasColour()) {
                layout.textIn(font.font()).codePoints().distinct().forEach(point -> requireOutline(point, font));
            }
        }
        if (!used.isEmpty()) {
            return new FontList(used);
        }
        Stream<NamedFont> bundled = TextLayout.LAST_FALLBACKS.stream().map(NamedFont::of);
        return new FontList(
                List.of(bundled.filter(font -> !layout.textIn(font.font()).isEmpty())
                        .findFirst()
                        .orElse(fonts.get(0))));
    }

    private void requireGlyphs(List<Integer> missing) {
        if (missing.isEmpty()) {
            return;
        }
        String characters = missing.stream()
                .limit(MAX_LISTED_CHARACTERS)
                .map(FontList::nameOf)
                .collect(Collectors.joining(", "));
        String names = fonts.stream().map(font -> "'" + font.name() + "'").collect(Collectors.joining(", "));
        String fault = fonts.size() == 1 ? "The font " + names + " has no " : "None of the fonts " + names + " has ";
        throw new BadInputException(fault + characters + ". Change the text, or add a font that covers it: font: ["
                + names + ", 'other.ttf']");
    }

    /** Rejects a character that has no outline in a colour font, and so would be blank. */
    private static void requireOutline(int codePoint, NamedFont font) {
        String character = Character.toString(codePoint);
        if (!VISIBLE.matcher(character).matches()) {
            return;
        }
        TextLayout layout = TextLayout.of(character, font.font());
        if (layout.missing().isEmpty() && layout.mask(TRIAL_SIZE_PX, 0, 0).width() == 0) {
            throw new BadInputException(
                    "The font '" + font.name() + "' has " + nameOf(codePoint)
                            + " only in colour, and titles are drawn from outlines in one colour. Use another font, or a logo.");
        }
    }

    static String nameOf(int codePoint) {
        String number = String.format(Locale.ROOT, "U+%04X", codePoint);
        return Character.isISOControl(codePoint) ? number : "'" + Character.toString(codePoint) + "' (" + number + ")";
    }
}
