package spindrift.script.words;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.script.Spelling;
import spindrift.core.text.Align;
import spindrift.film.title.TitlePlacement;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;

/** Parses the {@code position:} of a title or a logo. */
final class TitlePositionParser {
    private static final Limit POSITION = new Limit("A position, as a share of the picture,", 0.01, 0.99, "");
    private static final double MARGIN_X = 0.06;
    private static final double MARGIN_Y = 0.09;

    /** The named positions, row by row from the top left. */
    private static final List<String> NAMES =
            List.of("top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right");

    private static final int COLUMNS = 3;

    private TitlePositionParser() {}

    /** Returns the placement. With an [x, y] position, {@code align} picks the graphic's edge that lies there. */
    static TitlePlacement read(Arguments arguments, Optional<Align> align) {
        return arguments
                .optional(
                        "position",
                        (subject, value) ->
                                value instanceof List<?> point ? at(subject, point, align) : named(subject, value))
                .orElseGet(() -> named("", "centre"));
    }

    private static TitlePlacement at(String subject, List<?> point, Optional<Align> align) {
        if (point.size() != 2) {
            throw ScriptValues.mismatch(subject, "[x, y], as shares of the picture from its left and top", point);
        }
        return new TitlePlacement(
                POSITION.check(ScriptValues.number(subject, point.get(0), Measure.PLAIN)),
                POSITION.check(ScriptValues.number(subject, point.get(1), Measure.PLAIN)),
                align.orElse(Align.CENTRE).leftFraction(),
                Align.CENTRE.leftFraction());
    }

    private static TitlePlacement named(String subject, Object value) {
        String name = value instanceof CharSequence text ? text.toString() : "";
        int index = NAMES.indexOf(name);
        if (index < 0) {
            BadInputException mismatch =
                    ScriptValues.mismatch(subject, "[x, y] or one of " + String.join(", ", NAMES), value);
            throw name.isEmpty()
                    ? mismatch
                    : new BadInputException(mismatch.getMessage() + Spelling.suggestion(name, NAMES));
        }
        int row = index / COLUMNS;
        return TitlePlacement.inset((index % COLUMNS) / 2.0, row / 2.0, MARGIN_X, MARGIN_Y);
    }

    /** Returns the default text alignment: text at an edge of the image is aligned to that edge. */
    static Align alignmentOf(TitlePlacement placement) {
        return Stream.of(Align.values())
                .filter(align -> align.leftFraction() == placement.anchorX())
                .findFirst()
                .orElse(Align.CENTRE);
    }
}
