package spindrift.script.value;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.engine.curve.Curve;
import spindrift.engine.curve.Key;
import spindrift.engine.error.BadInputException;
import spindrift.world.film.Limit;

/** What {@code keys(...)} gives. The word that takes it knows what its values measure, and checks them. */
public final class Keys {
    private static final String EXAMPLE = "keys([0.s, 6], [4.s, 14])";

    private final SortedMap<Double, Number> valuesByTimeS = new TreeMap<>();

    /** From pairs of time and value, or from one list of such pairs. */
    public Keys(List<?> pairs) {
        boolean nested = pairs.size() == 1
                && pairs.get(0) instanceof List<?> only
                && only.stream().allMatch(List.class::isInstance);
        for (Object pair : nested ? (List<?>) pairs.get(0) : pairs) {
            if (!(pair instanceof List<?> list && list.size() == 2 && list.get(1) instanceof Number value)) {
                throw Values.mismatch("Each key", "a time and a number, as in " + EXAMPLE, pair);
            }
            double timeS = Values.time("A key's time", list.get(0)).seconds();
            if (valuesByTimeS.put(timeS, value) != null) {
                throw new BadInputException("Two keys are at " + Limit.plain(timeS) + " s. Move or remove one.");
            }
        }
        if (valuesByTimeS.isEmpty()) {
            throw new BadInputException("'keys' needs at least one key, as in " + EXAMPLE + ".");
        }
    }

    Curve curve(String subject, Measure measure) {
        return new Curve(valuesByTimeS.entrySet().stream()
                .map(key -> new Key(key.getKey(), Values.number(subject, key.getValue(), measure)))
                .toList());
    }

    @Override
    public String toString() {
        return "keys(...)";
    }
}
