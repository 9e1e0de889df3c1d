package spindrift.script.value;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.script.Spelling;
import spindrift.film.CameraLimits;

/**
 * A place that a query found. It is fixed in the world: {@code location} uses its world position, and every other word
 * uses its position relative to the current scene's origin.
 */
public sealed class QueryPlace permits GroundPlace, IslandPlace, StormPlace {
    private final Vec3 worldM;
    private final Supplier<Vec2> originM;

    /** Creates a place. {@code originM} supplies the origin of the scene being evaluated. */
    public QueryPlace(Vec3 worldM, Supplier<Vec2> originM) {
        this.worldM = worldM;
        this.originM = originM;
    }

    /** Returns a word's arguments with each place, named or not, replaced by its position in the scene. */
    public static Object[] asPositions(Object[] arguments) {
        return Arrays.stream(arguments).map(QueryPlace::asPosition).toArray();
    }

    private static @Nullable Object asPosition(@Nullable Object argument) {
        if (argument instanceof Map<?, ?> named && named.values().stream().anyMatch(QueryPlace.class::isInstance)) {
            Map<Object, @Nullable Object> placed = new LinkedHashMap<>();
            named.forEach((name, value) -> placed.put(name, value instanceof QueryPlace ? asPosition(value) : value));
            return placed;
        }
        return argument instanceof QueryPlace found ? found.coordinates() : argument;
    }

    List<Double> coordinates() {
        return List.of(getX(), getY(), getZ());
    }

    public final Vec3 worldM() {
        return worldM;
    }

    public final Vec3 sceneM() {
        return worldM.minus(originM.get().atHeight(0));
    }

    public final double getX() {
        return sceneM().x();
    }

    public final double getY() {
        return worldM.y();
    }

    public final double getZ() {
        return sceneM().z();
    }

    /** Returns the world x and z. */
    public final List<Double> getWorld() {
        return List.of(worldM.x(), worldM.z());
    }

    /** Returns this place moved by an offset. Groovy calls it for {@code place + [x, y, z]}. */
    public final QueryPlace plus(List<?> offset) {
        return new QueryPlace(worldM.plus(ScriptValues.position("What is added to a place", offset)), originM);
    }

    /** Returns the place at a {@code distance:} on a {@code bearing:}, at a {@code height:} above the sea. */
    public final QueryPlace offset(Map<String, ?> named) {
        Arguments arguments = new Arguments("offset", named, "bearing", "distance", "height");
        double bearingDeg =
                arguments.number("bearing", Measure.ANGLE, Limit.BEARING).orElse(0.0);
        double distanceM =
                arguments.number("distance", Measure.LENGTH, Limit.COORDINATE).orElse(0.0);
        double heightM = arguments
                .number("height", Measure.LENGTH, CameraLimits.CAMERA_HEIGHT)
                .orElse(worldM.y());
        return new QueryPlace(
                worldM.flat().plus(Vec2.ofBearing(bearingDeg).times(distanceM)).atHeight(heightM), originM);
    }

    /** Returns the bearing to another place, or to a position in the scene. */
    public final double bearingTo(Object place) {
        return towards(place).bearingDeg();
    }

    /** Returns the horizontal distance to another place, or to a position in the scene. */
    public final double distanceTo(Object place) {
        return towards(place).length();
    }

    private Vec2 towards(Object place) {
        if (place instanceof QueryPlace other) {
            return other.worldM.minus(worldM).flat();
        }
        return ScriptValues.position("The other place", place).minus(sceneM()).flat();
    }

    /** Reports an unknown property. Groovy calls it. */
    public final Object propertyMissing(String name) {
        List<String> known = Arrays.stream(getClass().getMethods())
                .map(Method::getName)
                .filter(method -> method.startsWith("get") && !method.equals("getClass"))
                .map(getter -> getter.substring("get".length()).toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
        throw new BadInputException("This place has no '" + name + "'." + Spelling.suggestion(name, known) + " It has "
                + String.join(", ", known) + ".");
    }

    @Override
    public String toString() {
        return "the place at world " + Math.round(worldM.x()) + ", " + Math.round(worldM.z());
    }
}
