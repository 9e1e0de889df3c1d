package spindrift.titles.text;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.text.Align;
import spindrift.core.text.BundledFont;
import spindrift.titles.text.TextShaper.ShapedLine;

/**
 * A shaped and positioned text, which can be drawn at any size. Its box runs from the top of the first line's capitals
 * to the last baseline. An em is the font size.
 *
 * @param missing the distinct code points that none of the fonts can show
 */
public record TextLayout(List<Integer> missing, List<Glyph> glyphs, double widthEm, double heightEm) {
    public static TextLayout of(String text, Font font) {
        return of(text, font, Align.LEFT, 0, BundledFont.DEFAULT_LEADING_EM);
    }

    /** Lays out a text. Tracking is space added between letters. A missing character shows as the font's empty box. */
    public static TextLayout of(String text, Font font, Align align, double trackingEm, double leadingEm) {
        return of(text, font, List.of(), align, trackingEm, leadingEm);
    }

    /** Lays out a title, with the bundled sans-serif and then the serif as fallback fonts. */
    public static TextLayout ofTitle(String text, Font font, Align align, double trackingEm, double leadingEm) {
        TextLayout own = of(text, font, align, trackingEm, leadingEm);
        if (own.missing.isEmpty()) {
            return own;
        }
        List<Font> fallbacks = List.of(Font.of(BundledFont.SANS), Font.of(BundledFont.SERIF));
        return of(text, font, fallbacks, align, trackingEm, leadingEm);
    }

    private static TextLayout of(
            String text, Font font, List<Font> fallbacks, Align align, double trackingEm, double leadingEm) {
        try (TextShaper shaper = new TextShaper(font, fallbacks)) {
            List<ShapedLine> lines =
                    text.lines().map(line -> shaper.shape(line, trackingEm)).toList();
            double widthEm =
                    lines.stream().mapToDouble(ShapedLine::widthEm).max().orElse(0);
            double baselineEm = shaper.capHeightEm() - leadingEm;
            List<Glyph> glyphs = new ArrayList<>();
            for (ShapedLine line : lines) {
                baselineEm += leadingEm;
                for (Glyph glyph : line.glyphs()) {
                    glyphs.add(glyph.moved(align.leftFraction() * (widthEm - line.widthEm()), baselineEm));
                }
            }
            return new TextLayout(findMissing(glyphs, shaper), List.copyOf(glyphs), widthEm, Math.max(0, baselineEm));
        }
    }

    private static List<Integer> findMissing(List<Glyph> glyphs, TextShaper shaper) {
        return glyphs.stream()
                .filter(glyph -> glyph.index() == 0)
                .flatMap(glyph -> {
                    // A letter from one font cannot take a mark from another, so then both count.
                    boolean divided = glyph.text().codePoints().allMatch(shaper::has);
                    return glyph.text().codePoints().boxed().filter(point -> divided || !shaper.has(point));
                })
                .distinct()
                .toList();
    }

    /** Rasterises the text, with the top left corner of its box at a position in an image. */
    public CoverageMask mask(double sizePx, double leftPx, double topPx) {
        List<CoverageMask> masks = new ArrayList<>();
        for (Font font : glyphs.stream().map(Glyph::font).distinct().toList()) {
            try (GlyphRasteriser rasteriser = new GlyphRasteriser(font)) {
                glyphs.stream()
                        .filter(glyph -> glyph.font().equals(font))
                        .forEach(glyph -> masks.add(rasteriser.fill(
                                glyph.index(), sizePx, leftPx + glyph.x() * sizePx, topPx + glyph.y() * sizePx)));
            }
        }
        return CoverageMask.union(masks);
    }
}
