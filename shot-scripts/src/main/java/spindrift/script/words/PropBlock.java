package spindrift.script.words;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spindrift.actors.spec.ModelPlacement;
import spindrift.actors.spec.PropEntity;
import spindrift.actors.spec.ShipEntity;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec3;
import spindrift.script.value.Arguments;
import spindrift.script.value.ColumnOwner;
import spindrift.script.value.ScriptValues;

/** The words of {@code prop('name') { }}. Its times count from the scene's start. */
public final class PropBlock extends Block {
    private static final List<String> ANGLES = List.of("heading", "pitch", "roll");

    /** The smallest size at which a floating prop is simulated. */
    private static final double LEAST_FLOATING_M = 0.5;

    private final String name;
    private final SortedMap<Double, Vec3> points = new TreeMap<>();
    private final List<SortedMap<Double, Double>> angles = List.of(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    private final Set<Double> keyTimesS = new HashSet<>();
    private @Nullable ModelPlacement placement;
    private double breadthM;
    private @Nullable String placedBy;
    private Optional<ReplayFile> replay = Optional.empty();

    PropBlock(String name) {
        this.name = name;
    }

    /** Sets the model from a glTF file, relative to the script's folder. */
    @Word("model 'buoy.glb'")
    public void model(Object file) {
        model(Map.of(), file);
    }

    /** Sets the model, with any of {@code scale:}, {@code lift:}, {@code turn:} and {@code animation:}. */
    @Word("model 'buoy.glb', scale: 2, lift: -0.4, turn: 90, animation: 'swing'")
    public void model(Map<String, ?> named, Object file) {
        once("model");
        ModelWord.ScaledModel model = ModelWord.read(named, file, 0);
        placement = model.placement();
        breadthM = model.breadthM();
    }

    /** Makes the prop drift, with its origin at the waterline. */
    @Word("floats at: [0, -20], heading: 90")
    public void floats(Map<String, ?> named) {
        once("floats");
        placeBy("floats");
        Arguments arguments = new Arguments("floats", named, "at", "heading");
        points.put(0.0, arguments.required("at", ScriptValues::seaPosition).atHeight(0));
        addAngles(0, arguments);
    }

    /** Stands the prop on the land or the seabed. */
    @Word("stands at: [40, -300], heading: 90, pitch: 0, roll: 5")
    public void stands(Map<String, ?> named) {
        once("stands");
        placeBy("stands");
        Arguments arguments = new Arguments("stands", named, "at", "heading", "pitch", "roll");
        points.put(0.0, arguments.required("at", ScriptValues::seaPosition).atHeight(0));
        addAngles(0, arguments);
    }

    /** Adds a key with any of {@code at:}, {@code heading:}, {@code pitch:} and {@code roll:}. */
    @Word("key 0.s, at: [0, 30, -80], heading: 90, pitch: 0, roll: 10")
    public void key(Map<String, ?> named, Object time) {
        placeBy("key");
        double timeS = ScriptValues.time("A key's time", time).seconds();
        if (!keyTimesS.add(timeS)) {
            throw new BadInputException(
                    "The prop '" + name + "' has two keys at " + Limit.format(timeS) + " s. Join them.");
        }
        Arguments arguments = new Arguments("key", named, "at", "heading", "pitch", "roll");
        arguments.optional("at", ScriptValues::position).ifPresent(atM -> points.put(timeS, atM));
        addAngles(timeS, arguments);
    }

    /** Takes a key from each row of a CSV file. */
    @Word("replay 'log.csv'")
    public void replay(Object file) {
        replay(Map.of(), file);
    }

    /** Takes keys from a CSV file, with the scene starting {@code from:} a time in the file. */
    @Word("replay 'log.csv', from: 812.4.s")
    public void replay(Map<String, ?> named, Object file) {
        once("replay");
        placeBy("replay");
        ReplayFile rows = new ReplayFile(ColumnOwner.PROP, new Arguments("replay", named, "from"), file);
        Replays.readProp(rows, (timeS, pose) -> {
            points.put(timeS, pose.atM());
            angles.get(0).put(timeS, pose.headingDeg());
            angles.get(1).put(timeS, pose.pitchDeg());
            angles.get(2).put(timeS, pose.rollDeg());
        });
        replay = Optional.of(rows);
    }

    private void placeBy(String word) {
        if (placedBy != null && !placedBy.equals(word)) {
            throw new BadInputException(
                    "The prop '" + name + "' is placed by both '" + placedBy + "' and '" + word + "'. Keep one.");
        }
        placedBy = word;
    }

    private void addAngles(double timeS, Arguments arguments) {
        for (int axis = 0; axis < ANGLES.size(); axis++) {
            SortedMap<Double, Double> keys = angles.get(axis);
            arguments
                    .number(ANGLES.get(axis), Measure.ANGLE, Limit.BEARING)
                    .ifPresent(degrees -> keys.put(timeS, degrees));
        }
    }

    /** Adds the prop to the scene. A floating prop becomes a ship with no engine. */
    void addTo(List<ShipEntity> ships, List<PropEntity> props) {
        if (placement == null) {
            throw new BadInputException("The prop '" + name + "' has no model. Add one, like: model 'buoy.glb'");
        }
        if (points.isEmpty()) {
            throw new BadInputException("The prop '" + name
                    + "' has no place. Add 'floats at: [x, z]', 'stands at: [x, z]' or 'key 0.s, at: [x, y, z]'.");
        }
        Motion.Keyed path = Motion.Keyed.through(points);
        if ("floats".equals(placedBy)) {
            ships.add(ShipEntity.adrift(
                    name,
                    Math.max(breadthM, LEAST_FLOATING_M),
                    path.at(0).flat(),
                    angle(0).at(0),
                    Optional.of(placement)));
        } else {
            // A log wraps all of its angles, while keys may mean a whole loop or roll.
            UnaryOperator<Curve> tilt = replay.isPresent() ? Curve::unwrappedDegrees : UnaryOperator.identity();
            PropEntity prop = new PropEntity(
                    name,
                    placement,
                    path,
                    "stands".equals(placedBy),
                    angle(0).unwrappedDegrees(),
                    tilt.apply(angle(1)),
                    tilt.apply(angle(2)));
            props.add(prop);
            replay.ifPresent(
                    file -> file.requireInScenes(scene -> scene.cast().props().contains(prop)));
        }
    }

    private Curve angle(int axis) {
        SortedMap<Double, Double> keys = angles.get(axis);
        return keys.isEmpty()
                ? Curve.constant(0)
                : new Curve(keys.entrySet().stream()
                        .map(key -> new Keyframe(key.getKey(), key.getValue()))
                        .toList());
    }
}
