package spindrift.engine.text;

/**
 * A shape of a font, and its place. Lengths are in ems, rightwards and downwards.
 *
 * @param index in the font, where 0 stands for a character that it lacks
 * @param text the characters that it shows, with any marks on them
 */
record Glyph(Font font, int index, String text, double x, double y) {
    Glyph moved(double right, double down) {
        return new Glyph(font, index, text, x + right, y + down);
    }
}
