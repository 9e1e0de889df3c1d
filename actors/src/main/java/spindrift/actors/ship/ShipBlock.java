package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.Livery;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.motion.Steering;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/** Parses {@code ship('name') { }}. Its times count from the scene's start. */
final class ShipBlock {
    static final List<BlockWord<ShipBlock>> WORDS = List.of(
            BlockWord.of("start", ShipBlock::start, "start at: [0, -60], heading: 90, speed: 6"),
            BlockWord.of("helm", ShipBlock::helm, "helm 0.s, throttle: 1, rudder: 0"),
            BlockWord.of(
                    "waypoints", ShipBlock::waypoints, "waypoints through: [[0, -200], [150, -400]], throttle: 0.8"),
            BlockWord.of(
                    "replay", ShipBlock::replay, "replay 'run.csv'", "replay 'run.csv', from: 812.4.s, ghost: true"),
            BlockWord.of(
                    "livery",
                    ShipBlock::livery,
                    "livery name: 'Albatross', hull: '#20304a'",
                    "livery name: 'Tern', font: 'bold', funnel: '#d8a030'"),
            BlockWord.of("lamps", ShipBlock::lamps, "lamps true", "lamps keys([2.s, 0], [2.5.s, 1])"),
            BlockWord.of(
                    "model",
                    ShipBlock::model,
                    "model 'ship.glb'",
                    "model 'ship.glb', scale: 2, lift: -1.5, turn: 90, animation: 'sail'"));

    private static final Limit LENGTH = new Limit("A hull's length", 0.2, 400, " m");
    private static final Limit SPEED = new Limit("A ship's speed", -10, 40, " m/s");
    private static final Limit THROTTLE = new Limit("The throttle", -1, 1, "");
    private static final Limit RUDDER = new Limit("The rudder", -1, 1, "");
    private static final Limit LAMPS = new Limit("The level of a ship's lamps", 0, 1, "");

    /** The inputs that one {@code helm} word sets. An omitted one keeps its value. */
    private record HelmChange(Optional<Double> throttle, Optional<Double> rudder) {}

    private final Hull hull;
    private final double lengthM;
    private final SortedMap<Double, HelmChange> helm = new TreeMap<>();
    private Optional<ShipEntity.Start> start = Optional.empty();
    private Steering steering = Steering.NONE;
    private Optional<ModelPlacement> placement = Optional.empty();
    private Optional<Livery> livery = Optional.empty();
    private Optional<Curve> lamps = Optional.empty();
    private boolean ghost;
    private String steeredBy = "";

    private ShipBlock(WordArguments arguments) {
        hull = arguments.optional("hull").map(value -> value.choice(Hull.class)).orElse(Hull.STEAMER);
        lengthM = arguments.number("length", Measure.LENGTH, LENGTH).orElse(hull.lengthM());
    }

    static ShipEntity parse(WordCall call) {
        String name = call.value("A ship's name").name();
        ShipBlock block = new ShipBlock(call.arguments("hull", "length"));
        call.runBlock(block, WORDS);
        return block.toShip(name);
    }

    private void start(WordCall call) {
        call.once();
        WordArguments arguments = call.arguments("at", "heading", "speed");
        start = Optional.of(new ShipEntity.Start(
                arguments.atOrOrigin(),
                arguments.number("heading", Measure.ANGLE, Limit.BEARING).orElse(0.0),
                arguments.number("speed", Measure.SPEED, SPEED).orElse(0.0)));
    }

    private void helm(WordCall call) {
        steerBy("helm");
        call.requireArguments();
        WordArguments arguments = call.arguments("throttle", "rudder");
        HelmChange change = new HelmChange(
                arguments.number("throttle", Measure.PLAIN, THROTTLE),
                arguments.number("rudder", Measure.PLAIN, RUDDER));
        if (helm.put(call.value("The helm's time").seconds(), change) != null) {
            throw new BadInputException("The helm is set twice at one time. Join the two.");
        }
    }

    private void waypoints(WordCall call) {
        call.once();
        steerBy("waypoints");
        WordArguments arguments = call.arguments("through", "throttle");
        double throttle = arguments.number("throttle", Measure.PLAIN, THROTTLE).orElse(1.0);
        if (throttle <= 0) {
            throw new BadInputException("Waypoints need a throttle above 0.");
        }
        List<ScriptValue> points = arguments.required("through").list("a list of points on the sea", "Each waypoint");
        steering = new Steering(
                List.of(), points.stream().map(ScriptValue::seaPosition).toList(), throttle, List.of());
    }

    private void replay(WordCall call) {
        call.once();
        steerBy("replay");
        WordArguments arguments = call.arguments("from", "ghost");
        ghost = arguments.optional("ghost").map(ScriptValue::bool).orElse(false);
        steering = call.steeringReplay();
    }

    private void model(WordCall call) {
        call.once();
        placement = Optional.of(call.model(lengthM).placement());
    }

    private void livery(WordCall call) {
        call.once();
        call.requireArguments();
        WordArguments arguments = call.arguments("name", "font", "hull", "funnel");
        boolean named =
                arguments.optional("name").or(() -> arguments.optional("font")).isPresent();
        livery = Optional.of(new Livery(
                named ? Optional.of(call.lettering()) : Optional.empty(),
                arguments.optional("hull").map(ScriptValue::colour),
                arguments.optional("funnel").map(ScriptValue::colour)));
    }

    private void lamps(WordCall call) {
        call.once();
        lamps = Optional.of(call.value("A ship's lamps").factor(LAMPS));
    }

    private void steerBy(String word) {
        if (!steeredBy.isEmpty() && !steeredBy.equals(word)) {
            throw new BadInputException(
                    "This ship is steered both by '" + steeredBy + "' and by '" + word + "'. Remove one.");
        }
        steeredBy = word;
    }

    private ShipEntity toShip(String name) {
        if (start.isPresent() && !steering.poses().isEmpty()) {
            throw new BadInputException("The poses of the replay say where '" + name + "' starts. Remove 'start'.");
        }
        if ((livery.isPresent() || lamps.isPresent()) && (hull != Hull.STEAMER || placement.isPresent())) {
            throw new BadInputException("Only the built-in steamer has '" + (livery.isPresent() ? "livery" : "lamps")
                    + "', and '" + name + "' has another hull or model. Remove it.");
        }
        ShipEntity.Start from = start.orElse(new ShipEntity.Start(Vec2.ZERO, 0, 0));
        return new ShipEntity(
                name,
                hull,
                lengthM,
                from,
                helm.isEmpty() ? steering : helmKeys(from),
                placement,
                ghost,
                livery.orElse(Livery.STANDARD),
                lamps);
    }

    private Steering helmKeys(ShipEntity.Start from) {
        List<Steering.Helm> keys = new ArrayList<>();
        double throttle = ShipActor.throttleFor(hull, lengthM, from.speedMps());
        double rudder = 0;
        for (Map.Entry<Double, HelmChange> key : helm.entrySet()) {
            throttle = key.getValue().throttle().orElse(throttle);
            rudder = key.getValue().rudder().orElse(rudder);
            keys.add(new Steering.Helm(key.getKey(), throttle, rudder));
        }
        return new Steering(keys, List.of(), 1, List.of());
    }
}
