package spindrift.titles.text;

/**
 * A positioned glyph. Lengths are in ems, rightwards and downwards.
 *
 * @param index its index in the font, where 0 means a missing character
 * @param text the characters that it shows, with any combining marks
 */
record Glyph(Font font, int index, String text, double x, double y) {
    Glyph moved(double right, double down) {
        return new Glyph(font, index, text, x + right, y + down);
    }
}
