package spindrift.script.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Supplier;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Measure;
import spindrift.core.time.FrameRate;

/**
 * A number that was written with a unit. It holds the value in the base unit, so ordinary arithmetic works and gives a
 * bare number. The unit only lets a word reject a value of the wrong dimension.
 */
public final class Quantity extends BigDecimal {
    private static final long serialVersionUID = 1;
    private static final int METRES_PER_NAUTICAL_MILE = 1852;

    private final Unit unit;
    private final BigDecimal written;

    private Quantity(BigDecimal base, Unit unit, BigDecimal written) {
        super(base.unscaledValue(), base.scale());
        this.unit = unit;
        this.written = written;
    }

    /** Attaches a unit to a number. Reads the rate only if the unit is frames. */
    public static Quantity of(Number number, Unit unit, Supplier<FrameRate> rate) {
        if (number instanceof Quantity quantity) {
            throw new BadInputException(quantity.spelling() + " already has a unit. Remove ." + unit.word() + ".");
        }
        BigDecimal written = ScriptValues.decimal("The number before ." + unit.word(), number);
        BigDecimal base =
                switch (unit) {
                    case SECONDS, MILLIMETRES -> written;
                    case FRAMES ->
                        scaled(written, rate.get().denominator(), rate.get().numerator());
                    case KILOMETRES -> scaled(written, 1000, 1);
                    case KNOTS -> scaled(written, METRES_PER_NAUTICAL_MILE, 3600);
                };
        return new Quantity(base, unit, written);
    }

    private static BigDecimal scaled(BigDecimal value, int factor, int divisor) {
        return value.multiply(BigDecimal.valueOf(factor)).divide(BigDecimal.valueOf(divisor), MathContext.DECIMAL128);
    }

    public Measure measure() {
        return unit.measure();
    }

    /** Returns the number and unit as the script wrote them. */
    public String spelling() {
        return written + "." + unit.word();
    }

    @Override
    public BigDecimal negate() {
        return new Quantity(super.negate(), unit, written.negate());
    }
}
