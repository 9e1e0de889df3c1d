package spindrift.script.words;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;
import spindrift.core.script.Spelling;
import spindrift.film.ScriptParameter;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.Unit;

/** The parameters that a script has declared, and the values that the command line gives them. */
final class ParameterRegistry {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]{0,63}");
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?(?:\\d{1,40}(?:\\.\\d{0,40})?|\\.\\d{1,40})(?:[eE][-+]?\\d{1,2})?)[. ]?([a-z]*)");

    private final SortedMap<String, String> given;
    private final SortedMap<String, ScriptParameter> declared = new TreeMap<>();

    ParameterRegistry(Map<String, String> given) {
        this.given = new TreeMap<>(given);
    }

    /** Declares a parameter and returns its value, which has the same kind of type as the default. */
    Object declare(String name, @Nullable Object defaultValue) {
        if (!NAME.matcher(name).matches()) {
            throw ScriptValues.mismatch(
                    "A parameter's name", "a letter and then up to 63 letters, digits, _, . or -", name);
        }
        if (!(defaultValue instanceof Number
                || defaultValue instanceof Boolean
                || defaultValue instanceof CharSequence)) {
            throw ScriptValues.mismatch("A parameter's default", "a number, text, true or false", defaultValue);
        }
        Object value = given.containsKey(name) ? read(name, given.get(name), defaultValue) : defaultValue;
        ScriptParameter parameter = new ScriptParameter(name, canonical(value), canonical(defaultValue));
        ScriptParameter earlier = declared.putIfAbsent(name, parameter);
        if (earlier != null && !earlier.equals(parameter)) {
            throw new BadInputException("The parameter '" + name + "' has two defaults, " + earlier.defaultValue()
                    + " and " + parameter.defaultValue() + ". Give it one, or rename one of them.");
        }
        return value;
    }

    /** Returns the declared parameters, and rejects any command-line value that has no declaration. */
    List<ScriptParameter> finish() {
        for (String name : given.keySet()) {
            if (!declared.containsKey(name)) {
                String known = declared.isEmpty()
                        ? " Declare it with param('" + name + "', ...)."
                        : " It declares " + String.join(", ", declared.keySet()) + ".";
                throw new BadInputException("The script has no parameter '" + name + "'."
                        + Spelling.suggestion(name, declared.keySet()) + known);
            }
        }
        return List.copyOf(declared.values());
    }

    private static Object read(String name, String text, Object defaultValue) {
        String subject = "The value of -p " + name;
        if (defaultValue instanceof Number number) {
            return readNumber(subject, text, number);
        }
        if (defaultValue instanceof Boolean) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "true" -> true;
                case "false" -> false;
                default -> throw ScriptValues.mismatch(subject, "true or false", text);
            };
        }
        return text;
    }

    private static Number readNumber(String subject, String text, Number defaultValue) {
        Matcher parts = NUMBER.matcher(text.strip());
        if (!parts.matches()) {
            throw ScriptValues.mismatch(subject, "a number, such as 12.5", text);
        }
        BigDecimal number = new BigDecimal(parts.group(1));
        if (parts.group(2).isEmpty()) {
            return likeDefault(number, defaultValue);
        }
        Unit unit = Arrays.stream(Unit.values())
                .filter(known -> known.word().equals(parts.group(2)))
                .findFirst()
                .orElseThrow(() -> ScriptValues.mismatch(subject, "a number, bare or in one of " + Unit.words(), text));
        return UnitExtensions.of(number, unit);
    }

    /** Converts a number to the default's type where possible, so that integers still work as counts and indices. */
    private static Number likeDefault(BigDecimal number, Number defaultValue) {
        if (defaultValue instanceof Double || defaultValue instanceof Float) {
            return number.doubleValue();
        }
        if (defaultValue instanceof BigDecimal || number.stripTrailingZeros().scale() > 0) {
            return number;
        }
        int bits = number.toBigInteger().bitLength();
        if (bits < Integer.SIZE && !(defaultValue instanceof Long)) {
            return number.intValue();
        }
        return bits < Long.SIZE ? Long.valueOf(number.longValue()) : number;
    }

    private static String canonical(Object value) {
        if (value instanceof Number number) {
            return ScriptValues.decimal("A parameter", number)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.toString();
    }
}
