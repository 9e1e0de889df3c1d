package spindrift.titles.text;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.util.harfbuzz.HarfBuzz;

/** A part of a line with one script and one direction, which is HarfBuzz's unit of shaping. The end is exclusive. */
record TextRun(int start, int end, int script, boolean rightToLeft) {
    /** Scripts whose letters join, and so must not be tracked. */
    private static final Set<Integer> JOINED = Set.of(
            HarfBuzz.HB_SCRIPT_ARABIC,
            HarfBuzz.HB_SCRIPT_SYRIAC,
            HarfBuzz.HB_SCRIPT_NKO,
            HarfBuzz.HB_SCRIPT_MONGOLIAN,
            HarfBuzz.HB_SCRIPT_DEVANAGARI,
            HarfBuzz.HB_SCRIPT_BENGALI,
            HarfBuzz.HB_SCRIPT_GURMUKHI);

    /** Splits a line into runs, in visual order from left to right. */
    static List<TextRun> of(String line) {
        Bidi bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        List<TextRun> runs = new ArrayList<>();
        int start = 0;
        while (start < line.length()) {
            TextRun run = from(line, start, bidi);
            runs.add(run);
            start = run.end();
        }
        TextRun[] shown = runs.toArray(TextRun[]::new);
        byte[] levels = new byte[shown.length];
        for (int index = 0; index < shown.length; index++) {
            levels[index] = (byte) bidi.getLevelAt(shown[index].start());
        }
        if (shown.length > 0) {
            Bidi.reorderVisually(levels, 0, shown, 0, shown.length);
        }
        return List.of(shown);
    }

    boolean joined() {
        return JOINED.contains(script);
    }

    /** Returns the run that starts at an index. Spaces, digits and marks join the letters beside them. */
    private static TextRun from(String line, int start, Bidi bidi) {
        int level = bidi.getLevelAt(start);
        int script = HarfBuzz.HB_SCRIPT_COMMON;
        int end = start;
        while (end < line.length() && bidi.getLevelAt(end) == level) {
            int own = HarfBuzz.hb_unicode_script(HarfBuzz.hb_unicode_funcs_get_default(), line.codePointAt(end));
            if (own != HarfBuzz.HB_SCRIPT_COMMON && own != HarfBuzz.HB_SCRIPT_INHERITED) {
                if (script != HarfBuzz.HB_SCRIPT_COMMON && own != script) {
                    break;
                }
                script = own;
            }
            end = line.offsetByCodePoints(end, 1);
        }
        return new TextRun(start, end, script, level % 2 == 1);
    }
}
