package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.Livery;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.motion.Steering;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.actors.state.CarriedState;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/** Parses {@code ship('name') { }}. Its times count from the scene's start. A ship that goes on from an earlier
 * scene keeps whatever the block does not state. */
final class ShipBlock {
    private static final List<BlockWord<ShipBlock>> OWN_WORDS = List.of(
            BlockWord.of("start", ShipBlock::start, "start at: [0, -60], heading: 90, speed: 6"),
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

    static final List<BlockWord<ShipBlock>> WORDS = Stream.of(
                    OWN_WORDS,
                    BlockWord.inPart(SteeringWords.WORDS, (ShipBlock block) -> block.steeringWords).stream()
                            .map(word -> word.word().equals("replay") ? word.then(ShipBlock::replayFire) : word)
                            .toList(),
                    BlockWord.inPart(ArmamentWords.WORDS, (ShipBlock block) -> block.armamentWords),
                    BlockWord.inPart(VoyageWords.WORDS, (ShipBlock block) -> block.voyageWords))
            .flatMap(List::stream)
            .toList();

    private static final Limit LENGTH = new Limit("A hull's length", 0.2, 400, " m");
    private static final Limit SPEED = new Limit("A ship's speed", -10, 40, " m/s");
    private static final Limit LAMPS = new Limit("The level of a ship's lamps", 0, 1, "");

    private final Optional<ShipEntity> earlier;
    private final Hull hull;
    private final double lengthM;
    private final SteeringWords steeringWords = new SteeringWords();
    private final ArmamentWords armamentWords;
    private final VoyageWords voyageWords = new VoyageWords();
    private Optional<ShipEntity.Start> start = Optional.empty();
    private Optional<ModelPlacement> placement = Optional.empty();
    private Optional<Livery> livery = Optional.empty();
    private Optional<Curve> lamps = Optional.empty();

    private ShipBlock(WordArguments arguments, Optional<ShipEntity> earlier) {
        this.earlier = earlier;
        hull = arguments
                .optional("hull")
                .map(value -> value.choice(Hull.class))
                .or(() -> earlier.map(ShipEntity::hull))
                .orElse(Hull.STEAMER);
        lengthM = arguments
                .number("length", Measure.LENGTH, LENGTH)
                .or(() -> inSameHull().map(ShipEntity::lengthM))
                .orElse(hull.lengthM());
        armamentWords = new ArmamentWords(hull, earlier.map(ShipEntity::armament));
    }

    static ShipEntity parse(WordCall call) {
        String name = call.value("A ship's name").name();
        Optional<ShipEntity> earlier = call.carried(ShipEntity.class, name);
        ShipBlock block = new ShipBlock(call.arguments("hull", "length"), earlier);
        call.runBlock(block, WORDS);
        return block.toShip(name);
    }

    private Optional<ShipEntity> inSameHull() {
        return earlier.filter(ship -> ship.hull() == hull);
    }

    private ShipEntity.Start unstatedStart() {
        return earlier.map(ShipEntity::start).orElse(new ShipEntity.Start(Vec2.ZERO, 0, 0));
    }

    private void start(WordCall call) {
        call.once();
        WordArguments arguments = call.arguments("at", "heading", "speed");
        ShipEntity.Start unstated = unstatedStart();
        start = Optional.of(new ShipEntity.Start(
                arguments.optional("at").map(ScriptValue::seaPosition).orElse(unstated.atM()),
                arguments.number("heading", Measure.ANGLE, Limit.BEARING).orElse(unstated.headingDeg()),
                arguments.number("speed", Measure.SPEED, SPEED).orElse(unstated.speedMps())));
    }

    /** Reads the fire orders of a replay. A ghost touches nothing, so hers are left out. */
    private void replayFire(WordCall call) {
        if (!steeringWords.ghost()) {
            armamentWords.replay(call);
        }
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
        Livery unstated = earlier.map(ShipEntity::livery).orElse(Livery.STANDARD);
        livery = Optional.of(new Livery(
                named ? Optional.of(call.lettering()) : unstated.name(),
                arguments.optional("hull").map(ScriptValue::colour).or(unstated::hull),
                arguments.optional("funnel").map(ScriptValue::colour).or(unstated::funnel)));
    }

    private void lamps(WordCall call) {
        call.once();
        lamps = Optional.of(call.value("A ship's lamps").factor(LAMPS));
    }

    private ShipEntity toShip(String name) {
        ShipEntity.Start from = start.orElse(unstatedStart());
        Steering steering =
                steeringWords.toSteering(new ScaledHull(hull, lengthM), from, start.isPresent() || earlier.isPresent());
        if (start.isPresent() && !steering.poses().isEmpty()) {
            throw new BadInputException("The poses of the replay say where '" + name + "' starts. Remove 'start'.");
        }
        Optional<ModelPlacement> model = placement.or(() -> inSameHull().flatMap(ShipEntity::model));
        boolean builtIn = hull.isShip() && model.isEmpty();
        if ((livery.isPresent() || lamps.isPresent()) && !builtIn) {
            throw new BadInputException(
                    "Only the built-in steamer, gunboat and brig have '" + (livery.isPresent() ? "livery" : "lamps")
                            + "', and '" + name + "' has another hull or model. Remove it.");
        }
        CarriedState carried = earlier.map(ship -> ship.voyage().carried())
                .map(state -> inSameHull().isPresent() ? state : state.inAnotherHull())
                .map(state -> start.isEmpty() && steering.poses().isEmpty() ? state : state.withoutMotion())
                .orElse(CarriedState.NOTHING);
        // A sinking ship stays where she is. Any other keeps to her course unless she is steered or placed anew.
        boolean sinking = carried.damage().sinkingS().isPresent();
        Optional<ShipEntity> onCourse =
                earlier.filter(ship -> sinking || (start.isEmpty() && steering.equals(Steering.NONE)));
        Optional<ShipEntity> painted = earlier.filter(ship -> builtIn);
        return new ShipEntity(
                name,
                hull,
                lengthM,
                onCourse.map(ShipEntity::start).orElse(from),
                onCourse.map(ShipEntity::steering).orElse(steering),
                model,
                onCourse.map(ShipEntity::ghost).orElse(steeringWords.ghost()),
                livery.or(() -> painted.map(ShipEntity::livery)).orElse(Livery.STANDARD),
                lamps.or(() -> painted.flatMap(ShipEntity::lamps)),
                armamentWords.toArmament(),
                voyageWords.toPlan(carried));
    }
}
