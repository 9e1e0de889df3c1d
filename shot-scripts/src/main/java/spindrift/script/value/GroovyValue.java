package spindrift.script.value;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import spindrift.core.curve.Curve;
import spindrift.core.curve.RgbCurve;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.frame.Srgb;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.script.ScriptValue;

/** A value from Groovy, with the phrase that starts its error messages. */
public record GroovyValue(String subject, @Nullable Object value) implements ScriptValue {
    private static final Limit CHANNEL = new Limit("A colour's red, green and blue", 0, 1, "");

    @Override
    public double number(Measure measure, Limit limit) {
        return limit.check(ScriptValues.number(subject, value, measure));
    }

    @Override
    public Curve curve(Measure measure, Limit limit) {
        return ScriptValues.curve(subject, value, measure, limit);
    }

    @Override
    public Curve factor(Limit limit) {
        if (value instanceof Boolean on) {
            return Curve.constant(on ? 1 : 0);
        }
        if (!(value instanceof Number || value instanceof Keyframes)) {
            throw ScriptValues.mismatch(subject, "true, false or a number", value);
        }
        return curve(Measure.PLAIN, limit);
    }

    @Override
    public Rgb colour() {
        byte[] levels = ScriptValues.colourLevels(subject, value);
        return new Rgb(Srgb.toLinear(levels[0]), Srgb.toLinear(levels[1]), Srgb.toLinear(levels[2]));
    }

    @Override
    public RgbCurve colourCurve() {
        return new RgbCurve(
                CHANNEL.check(keyed(key -> key.colour().r())),
                CHANNEL.check(keyed(key -> key.colour().g())),
                CHANNEL.check(keyed(key -> key.colour().b())));
    }

    @Override
    public Vec3Curve positionCurve() {
        if (value instanceof List<?> list && (list.size() == 2 || list.size() == 3)) {
            List<Curve> axes = list.stream()
                    .map(part -> ScriptValues.curve("A coordinate", part, Measure.LENGTH, Limit.COORDINATE))
                    .toList();
            return new Vec3Curve(
                    axes.get(0), axes.size() == 3 ? axes.get(1) : Curve.constant(0), axes.get(axes.size() - 1));
        }
        return new Vec3Curve(
                keyed(key -> key.position().x()),
                keyed(key -> key.position().y()),
                keyed(key -> key.position().z()));
    }

    /** Returns the curve of one component of this value, or of its keys' values. */
    private Curve keyed(ToDoubleFunction<GroovyValue> component) {
        return value instanceof Keyframes keys
                ? keys.curve(key -> component.applyAsDouble(new GroovyValue(subject, key)))
                : Curve.constant(component.applyAsDouble(this));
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
    public boolean isText() {
        return value instanceof CharSequence;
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
