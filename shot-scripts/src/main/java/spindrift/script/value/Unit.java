package spindrift.script.value;

import java.util.Arrays;
import java.util.List;
import spindrift.core.math.Measure;

/** A unit that may follow a number, as in {@code 4.s}. */
public enum Unit {
    SECONDS("s"),
    FRAMES("frames"),
    MILLIMETRES("mm"),
    KILOMETRES("km"),
    KNOTS("knots");

    private final String word;

    Unit(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(Unit::word).toList();
    }

    public Measure measure() {
        return switch (this) {
            case SECONDS, FRAMES -> Measure.TIME;
            case MILLIMETRES -> Measure.LENS;
            case KILOMETRES -> Measure.LENGTH;
            case KNOTS -> Measure.SPEED;
        };
    }
}
