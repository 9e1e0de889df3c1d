package spindrift.script.words;

import groovy.lang.Closure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.spec.ActorLimits;
import spindrift.actors.spec.Hull;
import spindrift.actors.spec.ModelPlacement;
import spindrift.actors.spec.ShipEntity;
import spindrift.actors.spec.Steering;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.script.value.Arguments;
import spindrift.script.value.ColumnOwner;
import spindrift.script.value.ScriptValues;

/** The words of {@code ship('name') { }}. Its times count from the scene's start. */
public final class ShipBlock extends Block {
    private final Hull hull;
    private final double lengthM;
    private final NavigableMap<Double, Arguments> helm = new TreeMap<>();
    private Optional<ShipEntity.Start> start = Optional.empty();
    private Steering steering = Steering.NONE;
    private Optional<ModelPlacement> placement = Optional.empty();
    private Optional<ReplayFile> replay = Optional.empty();
    private boolean ghost;
    private String steeredBy = "";

    private ShipBlock(Hull hull, double lengthM) {
        this.hull = hull;
        this.lengthM = lengthM;
    }

    static ShipEntity read(String name, Map<String, ?> named, Closure<?> body) {
        Arguments arguments = new Arguments("ship", named, "hull", "length");
        Hull hull = arguments
                .optional("hull", (subject, value) -> ScriptValues.choice(subject, value, List.of(Hull.values())))
                .orElse(Hull.STEAMER);
        ShipBlock block = new ShipBlock(
                hull,
                arguments
                        .number("length", Measure.LENGTH, ActorLimits.HULL_LENGTH)
                        .orElse(hull.lengthM()));
        ShipEntity ship = Evaluation.current().scope().runBlock(block, body).toShip(name);
        block.replay.ifPresent(
                file -> file.requireInScenes(scene -> scene.cast().ships().contains(ship)));
        return ship;
    }

    /** Sets the position, {@code heading:} and {@code speed:} at the scene's start. */
    @Word("start at: [0, -60], heading: 90, speed: 6")
    public void start(Map<String, ?> named) {
        once("start");
        Arguments arguments = new Arguments("start", named, "at", "heading", "speed");
        start = Optional.of(new ShipEntity.Start(
                arguments.optional("at", ScriptValues::seaPosition).orElse(Vec2.ZERO),
                arguments.number("heading", Measure.ANGLE, Limit.BEARING).orElse(0.0),
                arguments.number("speed", Measure.SPEED, ActorLimits.SHIP_SPEED).orElse(0.0)));
    }

    /** Sets the {@code throttle:} and the {@code rudder:} from a time on. An omitted one keeps its value. */
    @Word("helm 0.s, throttle: 1, rudder: 0")
    public void helm(Map<String, ?> named, Object time) {
        steerBy("helm");
        Arguments arguments = new Arguments("helm", named, "throttle", "rudder");
        arguments.number("throttle", Measure.PLAIN, ActorLimits.THROTTLE);
        arguments.number("rudder", Measure.PLAIN, ActorLimits.RUDDER);
        if (helm.put(ScriptValues.time("The helm's time", time).seconds(), arguments) != null) {
            throw new BadInputException("The helm is set twice at one time. Join the two.");
        }
    }

    /** Steers {@code through:} points at a {@code throttle:}, and stops at the last. */
    @Word("waypoints through: [[0, -200], [150, -400]], throttle: 0.8")
    public void waypoints(Map<String, ?> named) {
        once("waypoints");
        steerBy("waypoints");
        Arguments arguments = new Arguments("waypoints", named, "through", "throttle");
        double throttle = arguments
                .number("throttle", Measure.PLAIN, ActorLimits.THROTTLE)
                .orElse(1.0);
        if (throttle <= 0) {
            throw new BadInputException("Waypoints need a throttle above 0.");
        }
        steering = new Steering(List.of(), arguments.required("through", ShipBlock::points), throttle, List.of());
    }

    private static List<Vec2> points(String subject, Object value) {
        if (!(value instanceof List<?> given) || given.isEmpty()) {
            throw ScriptValues.mismatch(subject, "a list of points on the sea", value);
        }
        return given.stream()
                .map(point -> ScriptValues.seaPosition("Each waypoint", point))
                .toList();
    }

    /** Plays a CSV file of timed inputs or poses. */
    @Word("replay 'run.csv'")
    public void replay(Object file) {
        replay(Map.of(), file);
    }

    /** Plays a CSV file {@code from:} a time in it. A {@code ghost:} is translucent and has no wake. */
    @Word("replay 'run.csv', from: 812.4.s, ghost: true")
    public void replay(Map<String, ?> named, Object file) {
        once("replay");
        steerBy("replay");
        Arguments arguments = new Arguments("replay", named, "from", "ghost");
        ghost = arguments.optional("ghost", ScriptValues::bool).orElse(false);
        ReplayFile rows = new ReplayFile(ColumnOwner.SHIP, arguments, file);
        steering = Replays.ofShip(rows);
        replay = Optional.of(rows);
    }

    /** Replaces the hull's built-in model with a glTF file, scaled to the ship's length. */
    @Word("model 'ship.glb'")
    public void model(Object file) {
        model(Map.of(), file);
    }

    /** Replaces the model, with any of {@code scale:}, {@code lift:}, {@code turn:} and {@code animation:}. */
    @Word("model 'ship.glb', scale: 2, lift: -1.5, turn: 90, animation: 'sail'")
    public void model(Map<String, ?> named, Object file) {
        once("model");
        placement = Optional.of(ModelWord.read(named, file, lengthM).placement());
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
        ShipEntity.Start from = start.orElse(new ShipEntity.Start(Vec2.ZERO, 0, 0));
        List<Steering.Helm> keys = new ArrayList<>();
        Steering.Helm last = new Steering.Helm(0, ShipActor.throttleFor(hull, lengthM, from.speedMps()), 0);
        for (Map.Entry<Double, Arguments> key : helm.entrySet()) {
            last = new Steering.Helm(
                    key.getKey(),
                    key.getValue()
                            .number("throttle", Measure.PLAIN, ActorLimits.THROTTLE)
                            .orElse(last.throttle()),
                    key.getValue()
                            .number("rudder", Measure.PLAIN, ActorLimits.RUDDER)
                            .orElse(last.rudder()));
            keys.add(last);
        }
        return new ShipEntity(
                name,
                hull,
                lengthM,
                from,
                keys.isEmpty() ? steering : new Steering(keys, List.of(), 1, List.of()),
                placement,
                ghost);
    }
}
