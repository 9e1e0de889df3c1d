package spindrift.studio.scout;

import java.math.BigDecimal;
import java.util.Locale;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;

/** Parses and formats lengths and positions as a user types them. */
public final class Lengths {
    /** Matches {@code 40km}, {@code 40.km}, {@code 500 m} or {@code 500}. It has no capturing groups. */
    static final String LENGTH = "-?\\d{1,9}(?:\\.\\d{1,9})?(?:[. ]?(?:km|m)\\b)?";

    static final String PLACE = LENGTH + " ?, ?" + LENGTH;

    private Lengths() {}

    public static double metres(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT);
        if (!plain.matches(LENGTH)) {
            throw new BadInputException("'" + text + "' is not a length. Write it like 40km or 500m.");
        }
        return new BigDecimal(plain.replaceFirst("[. ]?k?m$", ""))
                .movePointRight(plain.endsWith("km") ? 3 : 0)
                .doubleValue();
    }

    public static Vec2 place(String text) {
        if (!text.strip().toLowerCase(Locale.ROOT).matches(PLACE)) {
            throw new BadInputException("'" + text + "' is not a place. Write world x and z, like 12km,-4km.");
        }
        String[] parts = text.split(",", -1);
        return new Vec2(Limit.COORDINATE.check(metres(parts[0])), Limit.COORDINATE.check(metres(parts[1])));
    }

    /** Formats a length in kilometres, to one decimal. */
    public static String km(double metres) {
        return Limit.format(Math.rint(metres / 100) / 10);
    }
}
