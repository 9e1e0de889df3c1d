package spindrift.script.words;

import spindrift.world.film.TitleLimits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.engine.error.BadInputException;
import spindrift.engine.text.Align;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Spelling;
import spindrift.script.value.Values;
import spindrift.world.title.Placement;

/** Parses the {@code position:} of a title or a logo. */
final class CardPlace {
    private static final double MARGIN_X = 0.06;
    private static final double MARGIN_Y = 0.09;

    /** The named positions, row by row from the top left. */
    private static final List<String> NAMES =
            List.of("top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right");

    private static final int COLUMNS = 3;

    private CardPlace() {}

    /** Returns the placement. With an [x, y] position, {@code align} picks the graphic's edge that lies there. */
    static Placement read(Arguments arguments, Optional<Align> align) {
        return arguments
                .optional(
                        "position",
                        (subject, value) ->
                                value instanceof List<?> point ? at(subject, point, align) : named(subject, value))
                .orElseGet(() -> named("", "centre"));
    }

    private static Placement at(String subject, List<?> point, Optional<Align> align) {
        if (point.size() != 2) {
            throw Values.mismatch(subject, "[x, y], as shares of the picture from its left and top", point);
        }
        return new Placement(
                TitleLimits.POSITION.check(Values.number(subject, point.get(0), Measure.PLAIN)),
                TitleLimits.POSITION.check(Values.number(subject, point.get(1), Measure.PLAIN)),
                align.orElse(Align.CENTRE).share(),
                Align.CENTRE.share());
    }

    private static Placement named(String subject, Object value) {
        String name = value instanceof CharSequence text ? text.toString() : "";
        int index = NAMES.indexOf(name);
        if (index < 0) {
            throw new BadInputException(Values.mismatch(subject, "[x, y] or one of " + String.join(", ", NAMES), value)
                            .getMessage()
                    + (name.isEmpty() ? "" : Spelling.suggestion(name, NAMES)));
        }
        int row = index / COLUMNS;
        return Placement.inset((index % COLUMNS) / 2.0, row / 2.0, MARGIN_X, MARGIN_Y);
    }

    /** Returns the default text alignment: text at an edge of the image is aligned to that edge. */
    static Align alignmentOf(Placement placement) {
        return Stream.of(Align.values())
                .filter(align -> align.share() == placement.anchorX())
                .findFirst()
                .orElse(Align.CENTRE);
    }
}
