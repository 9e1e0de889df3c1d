package spindrift.script.value;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.core.curve.Curve;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.script.ScriptValue;

/** A value from Groovy, with the phrase that starts its error messages. */
public record GroovyValue(String subject, @Nullable Object value) implements ScriptValue {
    @Override
    public double number(Measure measure, Limit limit) {
        return limit.check(ScriptValues.number(subject, value, measure));
    }

    @Override
    public Curve curve(Measure measure, Limit limit) {
        return ScriptValues.curve(subject, value, measure, limit);
    }

    @Override
    public long whole() {
        return ScriptValues.whole(subject, value);
    }

    @Override
    public double seconds() {
        return ScriptValues.time(subject, value).seconds();
    }

    @Override
    public boolean bool() {
        return ScriptValues.bool(subject, value);
    }

    @Override
    public String text() {
        return ScriptValues.text(subject, value);
    }

    @Override
    public String name() {
        return Names.check(subject, text());
    }

    @Override
    public <E extends Enum<E>> E choice(Class<E> type) {
        return ScriptValues.choice(subject, value, List.of(type.getEnumConstants()));
    }

    @Override
    public Vec3 position() {
        return ScriptValues.position(subject, value);
    }

    @Override
    public Vec2 seaPosition() {
        return ScriptValues.seaPosition(subject, value);
    }

    @Override
    public List<ScriptValue> list(String expected, String itemSubject) {
        if (!(value instanceof List<?> items) || items.isEmpty()) {
            throw ScriptValues.mismatch(subject, expected, value);
        }
        return items.stream()
                .<ScriptValue>map(item -> new GroovyValue(itemSubject, item))
                .toList();
    }
}
