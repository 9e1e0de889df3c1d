package spindrift.engine.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A text whose glyphs are chosen and placed, and which can be drawn at any size. Its box runs from the top of the first
 * line's capitals to the last baseline. An em is the font's size.
 */
public final class Setting {
    /** From one baseline to the next. */
    public static final double USUAL_LEADING_EM = 1.3;

    private final Font font;
    private final List<Glyph> glyphs;
    private final double widthEm;
    private final double heightEm;

    private Setting(Font font, List<Glyph> glyphs, double widthEm, double heightEm) {
        this.font = font;
        this.glyphs = List.copyOf(glyphs);
        this.widthEm = widthEm;
        this.heightEm = heightEm;
    }

    public static Setting of(String text, Font font) {
        return of(text, font, Align.LEFT, 0, USUAL_LEADING_EM);
    }

    /** The tracking is space added between letters. A character that the font lacks shows as its empty box. */
    public static Setting of(String text, Font font, Align align, double trackingEm, double leadingEm) {
        try (Shaper shaper = new Shaper(font)) {
            List<Shaper.Line> lines =
                    text.lines().map(line -> shaper.shape(line, trackingEm)).toList();
            double widthEm =
                    lines.stream().mapToDouble(Shaper.Line::widthEm).max().orElse(0);
            double baselineEm = shaper.capHeightEm() - leadingEm;
            List<Glyph> glyphs = new ArrayList<>();
            for (Shaper.Line line : lines) {
                baselineEm += leadingEm;
                for (Glyph glyph : line.glyphs()) {
                    glyphs.add(glyph.moved(align.share() * (widthEm - line.widthEm()), baselineEm));
                }
            }
            return new Setting(font, glyphs, widthEm, Math.max(0, baselineEm));
        }
    }

    public double widthEm() {
        return widthEm;
    }

    public double heightEm() {
        return heightEm;
    }

    /** The code points that the font cannot show, each once. */
    public List<Integer> missing() {
        try (Shaper shaper = new Shaper(font)) {
            return glyphs.stream()
                    .filter(glyph -> glyph.index() == 0)
                    .flatMap(glyph -> glyph.text().codePoints().boxed())
                    .filter(codePoint -> !shaper.has(codePoint))
                    .distinct()
                    .toList();
        }
    }

    /** With the top left corner of the box at a place in a picture. */
    public Mask mask(double sizePx, double leftPx, double topPx) {
        try (Rasteriser rasteriser = new Rasteriser(font)) {
            return Mask.union(glyphs.stream()
                    .map(glyph -> rasteriser.fill(
                            glyph.index(), sizePx, leftPx + glyph.x() * sizePx, topPx + glyph.y() * sizePx))
                    .toList());
        }
    }
}
