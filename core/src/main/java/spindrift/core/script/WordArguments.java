package spindrift.core.script;

import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;

/** The named arguments of one word, such as {@code heading: 90}. */
public interface WordArguments {
    Optional<ScriptValue> optional(String name);

    ScriptValue required(String name);

    /** Returns an optional number, after checking its unit and range. */
    Optional<Double> number(String name, Measure measure, Limit limit);

    /** Returns an optional number or {@code keys(...)}, after checking its unit and range. */
    Optional<Curve> curve(String name, Measure measure, Limit limit);

    /** Returns the point on the sea's plane that {@code at:} gives, or else the scene's origin. */
    default Vec2 atOrOrigin() {
        return optional("at").map(ScriptValue::seaPosition).orElse(Vec2.ZERO);
    }
}
