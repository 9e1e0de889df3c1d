package spindrift.actors.prop;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.Mount;
import spindrift.actors.motion.PoseKey;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.actors.ship.ShipEntity;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec3;
import spindrift.core.script.WordArguments;

/** Parses {@code prop('name') { }}. Its times count from the scene's start. */
final class PropBlock {
    static final List<BlockWord<PropBlock>> WORDS = List.of(
            BlockWord.of(
                    "model",
                    PropBlock::model,
                    "model 'buoy.glb'",
                    "model 'buoy.glb', scale: 2, lift: -0.4, turn: 90, animation: 'swing'",
                    "model 'gun.glb', animation: 'fire', start: 2.s, loop: false"),
            BlockWord.of("floats", PropBlock::floats, "floats at: [0, -20], heading: 90"),
            BlockWord.of("stands", PropBlock::stands, "stands at: [40, -300], heading: 90, pitch: 0, roll: 5"),
            BlockWord.of(
                    "rides",
                    PropBlock::rides,
                    "rides 'tern', at: [2, 3, 0]",
                    "rides 'tern', node: 'Foredeck', at: [0, 0.5, 0], heading: 90, pitch: 10, roll: 0"),
            BlockWord.of("key", PropBlock::key, "key 0.s, at: [0, 30, -80], heading: 90, pitch: 0, roll: 10"),
            BlockWord.of("replay", PropBlock::replay, "replay 'log.csv'", "replay 'log.csv', from: 812.4.s"));

    /** The smallest size at which a floating prop is simulated. */
    private static final double LEAST_FLOATING_M = 0.5;

    /** What {@code rides} says. The angles are relative to the mount. */
    private record Rider(Mount mount, Curve headingDeg, Curve pitchDeg, Curve rollDeg) {}

    private final String name;
    private final SortedMap<Double, Vec3> points = new TreeMap<>();
    private final SortedMap<Double, Double> headings = new TreeMap<>();
    private final SortedMap<Double, Double> pitches = new TreeMap<>();
    private final SortedMap<Double, Double> rolls = new TreeMap<>();
    private final Set<Double> keyTimesS = new HashSet<>();
    private Optional<WordCall.ScaledModel> model = Optional.empty();
    private Optional<Rider> rider = Optional.empty();
    private String placedBy = "";

    private PropBlock(String name) {
        this.name = name;
    }

    static Entity parse(WordCall call) {
        PropBlock block = new PropBlock(call.value("A prop's name").text());
        call.runBlock(block, WORDS);
        return block.toEntity();
    }

    private void model(WordCall call) {
        call.once();
        model = Optional.of(call.model(0));
    }

    private void floats(WordCall call) {
        call.once();
        placeBy("floats");
        placeAt(call.arguments("at", "heading"));
    }

    private void stands(WordCall call) {
        call.once();
        placeBy("stands");
        placeAt(call.arguments("at", "heading", "pitch", "roll"));
    }

    private void rides(WordCall call) {
        call.once();
        placeBy("rides");
        String actor = call.value("The actor that a prop rides").text();
        WordArguments arguments = call.arguments("at", "node", "heading", "pitch", "roll");
        Function<String, Curve> angle =
                word -> arguments.curve(word, Measure.ANGLE, Limit.BEARING).orElse(Curve.constant(0));
        Mount mount = Mount.parse(call, arguments, Optional.of(actor));
        rider = Optional.of(new Rider(mount, angle.apply("heading"), angle.apply("pitch"), angle.apply("roll")));
    }

    private void key(WordCall call) {
        placeBy("key");
        call.requireArguments();
        double timeS = call.value("A key's time").seconds();
        if (!keyTimesS.add(timeS)) {
            throw new BadInputException(
                    "The prop '" + name + "' has two keys at " + Limit.format(timeS) + " s. Join them.");
        }
        WordArguments arguments = call.arguments("at", "heading", "pitch", "roll");
        arguments.optional("at").ifPresent(at -> points.put(timeS, at.position()));
        addAngles(timeS, arguments);
    }

    private void replay(WordCall call) {
        call.once();
        placeBy("replay");
        call.arguments("from");
        for (PoseKey key : call.poseReplay()) {
            points.put(key.timeS(), key.atM());
            headings.put(key.timeS(), key.headingDeg());
            pitches.put(key.timeS(), key.pitchDeg());
            rolls.put(key.timeS(), key.rollDeg());
        }
    }

    private void placeBy(String word) {
        if (!placedBy.isEmpty() && !placedBy.equals(word)) {
            throw new BadInputException(
                    "The prop '" + name + "' is placed by both '" + placedBy + "' and '" + word + "'. Keep one.");
        }
        placedBy = word;
    }

    private void placeAt(WordArguments arguments) {
        points.put(0.0, arguments.required("at").seaPosition().atHeight(0));
        addAngles(0, arguments);
    }

    private void addAngles(double timeS, WordArguments arguments) {
        arguments.number("heading", Measure.ANGLE, Limit.BEARING).ifPresent(degrees -> headings.put(timeS, degrees));
        arguments.number("pitch", Measure.ANGLE, Limit.BEARING).ifPresent(degrees -> pitches.put(timeS, degrees));
        arguments.number("roll", Measure.ANGLE, Limit.BEARING).ifPresent(degrees -> rolls.put(timeS, degrees));
    }

    /** Returns the prop. One that floats is a ship with no engine. */
    private Entity toEntity() {
        WordCall.ScaledModel scaled = model.orElseThrow(
                () -> new BadInputException("The prop '" + name + "' has no model. Add one, like: model 'buoy.glb'"));
        if (rider.isPresent()) {
            Rider on = rider.get();
            Motion still = Motion.Keyed.through(new TreeMap<>(Map.of(0.0, Vec3.ZERO)));
            return new PropEntity(
                    name,
                    scaled.placement(),
                    still,
                    false,
                    on.headingDeg,
                    on.pitchDeg,
                    on.rollDeg,
                    Optional.of(on.mount));
        }
        if (points.isEmpty()) {
            throw new BadInputException("The prop '" + name
                    + "' has no place. Add 'floats at: [x, z]', 'stands at: [x, z]', 'key 0.s, at: [x, y, z]'"
                    + " or \"rides 'tern'\".");
        }
        Motion.Keyed path = Motion.Keyed.through(points);
        if (placedBy.equals("floats")) {
            double lengthM = Math.max(scaled.breadthM(), LEAST_FLOATING_M);
            return ShipEntity.adrift(
                    name, lengthM, path.at(0).flat(), curve(headings).at(0), Optional.of(scaled.placement()));
        }
        boolean grounded = placedBy.equals("stands");
        Curve heading = curve(headings).unwrappedDegrees();
        return new PropEntity(name, scaled.placement(), path, grounded, heading, tilt(pitches), tilt(rolls));
    }

    /** Returns a pitch or roll curve. A log wraps its angles, while keys may mean a whole loop or roll. */
    private Curve tilt(SortedMap<Double, Double> keys) {
        return placedBy.equals("replay") ? curve(keys).unwrappedDegrees() : curve(keys);
    }

    private static Curve curve(SortedMap<Double, Double> keys) {
        return keys.isEmpty()
                ? Curve.constant(0)
                : new Curve(keys.entrySet().stream()
                        .map(key -> new Keyframe(key.getKey(), key.getValue()))
                        .toList());
    }
}
