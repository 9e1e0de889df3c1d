package spindrift.core.time;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.math.IntMath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.core.error.BadInputException;

/** Frames per second as a fraction in lowest terms. */
public record FrameRate(
        @JsonProperty("numerator") int numerator,
        @JsonProperty("denominator") int denominator) {
    public static final int MAX_FPS = 1000;

    private static final Pattern FRACTION = Pattern.compile("(\\d{1,9})/(\\d{1,9})");
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,4}(\\.\\d{1,20})?");
    private static final int MAX_DECIMALS = 5;
    private static final List<Integer> NTSC_NOMINAL_RATES = List.of(24, 30, 48, 60, 120);

    public FrameRate {
        if (numerator <= 0 || denominator <= 0) {
            throw new IllegalArgumentException("A frame rate is positive, not " + numerator + "/" + denominator);
        }
        int divisor = IntMath.gcd(numerator, denominator);
        numerator /= divisor;
        denominator /= divisor;
    }

    /** Reads {@code 24}, {@code 12.5} or {@code 30000/1001}. A rounded NTSC rate such as 29.97 means the exact one. */
    public static FrameRate parse(String text) {
        String rate = text.strip();
        Matcher fraction = FRACTION.matcher(rate);
        if (fraction.matches()) {
            return inRange(Integer.parseInt(fraction.group(1)), Integer.parseInt(fraction.group(2)), text);
        }
        if (!DECIMAL.matcher(rate).matches()) {
            throw invalid(text);
        }
        BigDecimal decimal = new BigDecimal(rate).stripTrailingZeros();
        return ntscRoundedTo(decimal).orElseGet(() -> {
            BigDecimal rounded = decimal.setScale(MAX_DECIMALS, RoundingMode.HALF_UP);
            return inRange(rounded.unscaledValue().intValue(), IntMath.pow(10, MAX_DECIMALS), text);
        });
    }

    private static Optional<FrameRate> ntscRoundedTo(BigDecimal decimal) {
        if (decimal.scale() < 2) {
            return Optional.empty();
        }
        return NTSC_NOMINAL_RATES.stream()
                .map(nominal -> new FrameRate(nominal * 1000, 1001))
                .filter(ntsc -> ntsc.roundedTo(decimal.scale()).compareTo(decimal) == 0)
                .findFirst();
    }

    private BigDecimal roundedTo(int decimals) {
        return BigDecimal.valueOf(numerator).divide(BigDecimal.valueOf(denominator), decimals, RoundingMode.HALF_UP);
    }

    private static FrameRate inRange(int numerator, int denominator, String text) {
        if (denominator == 0 || numerator < denominator || numerator > (long) MAX_FPS * denominator) {
            throw invalid(text);
        }
        return new FrameRate(numerator, denominator);
    }

    private static BadInputException invalid(String text) {
        return new BadInputException("'" + text + "' is not a frame rate. Give a number from 1 to " + MAX_FPS
                + ", such as 24, 29.97 or 30000/1001.");
    }

    public double perSecond() {
        return (double) numerator / denominator;
    }

    /** Returns the time of a frame in seconds, rounded once. */
    public double secondsAt(long frame) {
        return (double) (frame * denominator) / numerator;
    }

    /** Returns the time of a frame in flicks, which add exactly. */
    public Time timeAt(long frame) {
        return Time.ofFraction(frame * denominator, numerator);
    }

    /** Returns the frame nearest to a time, or the frame count nearest to a duration. Ties round up. */
    public long nearestFrame(double seconds) {
        return BigDecimal.valueOf(Time.ofSeconds(seconds).flicks())
                .multiply(BigDecimal.valueOf(numerator))
                .divide(BigDecimal.valueOf(Time.FLICKS_PER_SECOND * denominator), 0, RoundingMode.HALF_UP)
                .longValue();
    }

    @Override
    public String toString() {
        return denominator == 1 ? Integer.toString(numerator) : numerator + "/" + denominator;
    }
}
