package spindrift.studio.lint;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What is wrong in one frame.
 *
 * @param clearanceM the eye's height over the ground or the water that it is in
 */
record Fault(String sentence, OptionalDouble clearanceM) {
    static Optional<Fault> of(String sentence) {
        return Optional.of(new Fault(sentence, OptionalDouble.empty()));
    }

    static Optional<Fault> under(String sentence, double clearanceM) {
        return Optional.of(new Fault(sentence, OptionalDouble.of(clearanceM)));
    }

    /** To two decimals at most. */
    static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
