package spindrift.core.script;

import java.util.List;
import spindrift.core.curve.Curve;
import spindrift.core.curve.RgbCurve;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** One value that a script passed. Each method converts it, or throws an error that says what was expected. */
public interface ScriptValue {
    double number(Measure measure, Limit limit);

    /** Reads a number or {@code keys(...)}. */
    Curve curve(Measure measure, Limit limit);

    /** Reads a number or {@code keys(...)}, or else {@code true} as 1 and {@code false} as 0. */
    Curve factor(Limit limit);

    /** Reads an sRGB colour such as {@code '#ffb060'}, as linear light. */
    Rgb colour();

    /** Reads a colour, or {@code keys(...)} of colours. */
    RgbCurve colourCurve();

    long whole();

    double seconds();

    boolean bool();

    boolean isText();

    String text();

    /** Reads text that must also suit a file name. */
    String name();

    /** Reads an enum constant from its lower-case name. */
    <E extends Enum<E>> E choice(Class<E> type);

    /** Reads {@code [x, y, z]}, or {@code [x, z]} at sea level. */
    Vec3 position();

    /** Reads a position, {@code keys(...)} of positions, or a position with keys for some of its coordinates. */
    Vec3Curve positionCurve();

    /** Reads {@code [x, z]}. */
    Vec2 seaPosition();

    /** Reads a list that is not empty. {@code expected} describes the list, and {@code itemSubject} each item. */
    List<ScriptValue> list(String expected, String itemSubject);
}
