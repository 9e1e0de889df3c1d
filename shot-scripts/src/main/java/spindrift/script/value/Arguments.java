package spindrift.script.value;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.Spelling;
import spindrift.core.script.WordArguments;

/** The named arguments of one word, such as {@code from: 250}. */
public final class Arguments implements WordArguments {
    private final String word;
    private final Map<String, Object> values = new HashMap<>();

    /** Reads the arguments, and rejects any whose name is not among {@code known}. */
    public Arguments(String word, Map<?, ?> given, String... known) {
        this.word = word;
        List<String> names = List.of(known);
        given.forEach((key, value) -> {
            String name = String.valueOf(key);
            if (!names.contains(name)) {
                throw new BadInputException("'" + word + "' has no argument '" + name + ":'."
                        + Spelling.suggestion(name, names) + " It takes " + String.join(":, ", names) + ":.");
            }
            if (value == null) {
                throw new BadInputException(subject(name) + " is null. Give it a value or leave it out.");
            }
            values.put(name, value);
        });
    }

    /** Returns an argument as {@code reader} converts it, which is given a description for errors and the value. */
    public <T> Optional<T> optional(String name, BiFunction<String, Object, T> reader) {
        return Optional.ofNullable(values.get(name)).map(value -> reader.apply(subject(name), value));
    }

    @Override
    public Optional<ScriptValue> optional(String name) {
        return optional(name, GroovyValue::new);
    }

    @Override
    public ScriptValue required(String name) {
        return required(name, GroovyValue::new);
    }

    public <T> T required(String name, BiFunction<String, Object, T> reader) {
        return optional(name, reader)
                .orElseThrow(() -> new BadInputException("'" + word + "' needs the argument '" + name + ":'. Add it."));
    }

    @Override
    public Optional<Double> number(String name, Measure measure, Limit limit) {
        return optional(name).map(value -> value.number(measure, limit));
    }

    @Override
    public Optional<Curve> curve(String name, Measure measure, Limit limit) {
        return optional(name, (subject, value) -> ScriptValues.curve(subject, value, measure, limit));
    }

    public Curve requiredCurve(String name, Measure measure, Limit limit) {
        return required(name, (subject, value) -> ScriptValues.curve(subject, value, measure, limit));
    }

    private String subject(String name) {
        return "The '" + name + ":' of '" + word + "'";
    }
}
