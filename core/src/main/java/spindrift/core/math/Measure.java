package spindrift.core.math;

/** The physical dimension of a number, which decides the units that it may carry. */
public enum Measure {
    TIME("a time, such as 2.5, 2.5.s or 75.frames"),
    LENGTH("a length, such as 300 (metres) or 2.km"),
    SPEED("a speed, such as 10 (metres a second) or 12.knots"),
    LENS("a focal length, such as 35.mm"),
    ANGLE("an angle in degrees, such as 250"),
    PLAIN("a number with no unit");

    private final String description;

    Measure(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
