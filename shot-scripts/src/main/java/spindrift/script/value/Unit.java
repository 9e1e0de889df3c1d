package spindrift.script.value;

import java.util.Arrays;
import java.util.List;
import spindrift.core.math.Measure;

/** A unit that may follow a number, as in {@code 4.s}. */
public enum Unit {
    SECONDS("s", Measure.TIME),
    FRAMES("frames", Measure.TIME),
    MILLIMETRES("mm", Measure.LENS),
    KILOMETRES("km", Measure.LENGTH),
    KNOTS("knots", Measure.SPEED);

    private final String word;
    private final Measure measure;

    Unit(String word, Measure measure) {
        this.word = word;
        this.measure = measure;
    }

    public String word() {
        return word;
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(Unit::word).toList();
    }

    public Measure measure() {
        return measure;
    }
}
