package spindrift.script.value;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Easing;
import spindrift.core.curve.Keyframe;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.script.Spelling;

/** The value of {@code keys(...)}. The word that receives it checks its units and range. */
public final class Keyframes {
    /** The error for an easing on the first key, which has no effect here. Some programs ease out of a key. */
    public static final String EASED_FIRST =
            "An easing shapes the way to its key, and nothing comes before the first. Move it to the next key.";

    private static final String EXAMPLE = "keys([0.s, 6], [4.s, 14])";

    private record KeyValue(Object value, Optional<Easing> easing) {}

    private final SortedMap<Double, KeyValue> valuesByTimeS = new TreeMap<>();
    private final Easing defaultEasing;

    /** Reads keys, or one list of keys. Groovy puts a named {@code ease:} first, wherever it was written. */
    public Keyframes(List<?> arguments) {
        Map<?, ?> named = !arguments.isEmpty() && arguments.get(0) instanceof Map<?, ?> map ? map : Map.of();
        defaultEasing = new Arguments("keys", named, "ease")
                .optional("ease", Keyframes::easing)
                .orElse(Easing.SMOOTH);
        List<?> pairs = arguments.subList(named.isEmpty() ? 0 : 1, arguments.size());
        boolean nested = pairs.size() == 1
                && pairs.get(0) instanceof List<?> only
                && only.stream().allMatch(List.class::isInstance);
        for (Object pair : nested ? (List<?>) pairs.get(0) : pairs) {
            add(pair);
        }
        if (valuesByTimeS.isEmpty()) {
            throw new BadInputException("'keys' needs at least one key, as in " + EXAMPLE + ".");
        }
        if (valuesByTimeS.values().iterator().next().easing().isPresent()) {
            throw new BadInputException(EASED_FIRST);
        }
    }

    private void add(@Nullable Object key) {
        if (!(key instanceof List<?> list
                && (list.size() == 2 || (list.size() == 3 && list.get(2) instanceof CharSequence))
                && list.get(1) != null)) {
            throw ScriptValues.mismatch(
                    "Each key", "a time and a number, as in " + EXAMPLE + ", and perhaps an easing's name", key);
        }
        double timeS = ScriptValues.time("A key's time", list.get(0)).seconds();
        Optional<Easing> easing = list.stream().skip(2).findFirst().map(name -> easing("A key's easing", name));
        if (valuesByTimeS.put(timeS, new KeyValue(list.get(1), easing)) != null) {
            throw new BadInputException("Two keys are at " + Limit.format(timeS) + " s. Move or remove one.");
        }
    }

    /** Returns the easing that a value names. */
    public static Easing easing(String subject, @Nullable Object value) {
        String typed = ScriptValues.text(subject, value);
        List<String> names = Stream.of(Easing.values()).map(Easing::spelling).toList();
        return Stream.of(Easing.values())
                .filter(easing -> easing.spelling().equals(typed))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no easing '" + typed + "'."
                        + Spelling.suggestion(typed, names)
                        + " Use smooth, linear, hold, in, out or in-out. Before the last three may come sine-, quad-,"
                        + " cubic-, quart-, quint-, expo-, circ-, back-, elastic- or bounce-."));
    }

    Curve curve(String subject, Measure measure) {
        return curve(value -> ScriptValues.number(subject, value, measure));
    }

    /** Returns the curve of the number that {@code reader} takes from each key's value. */
    Curve curve(ToDoubleFunction<Object> reader) {
        return new Curve(valuesByTimeS.entrySet().stream()
                .map(key -> new Keyframe(
                        key.getKey(),
                        reader.applyAsDouble(key.getValue().value()),
                        key.getValue().easing().orElse(defaultEasing)))
                .toList());
    }

    @Override
    public String toString() {
        return "keys(...)";
    }
}
