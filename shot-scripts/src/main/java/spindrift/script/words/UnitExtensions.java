package spindrift.script.words;

import spindrift.script.value.Quantity;
import spindrift.script.value.Unit;

/** The Groovy extension that adds unit properties to numbers, as in {@code 4.s} and {@code 35.mm}. */
public final class UnitExtensions {
    private UnitExtensions() {}

    public static Quantity getS(Number self) {
        return of(self, Unit.SECONDS);
    }

    public static Quantity getFrames(Number self) {
        return of(self, Unit.FRAMES);
    }

    public static Quantity getMm(Number self) {
        return of(self, Unit.MILLIMETRES);
    }

    public static Quantity getKm(Number self) {
        return of(self, Unit.KILOMETRES);
    }

    public static Quantity getKnots(Number self) {
        return of(self, Unit.KNOTS);
    }

    static Quantity of(Number number, Unit unit) {
        return Quantity.of(number, unit, () -> Evaluation.current().settings().scriptRate());
    }
}
