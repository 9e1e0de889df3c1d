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
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/** Parses {@code ship('name') { }}. Its times count from the scene's start. */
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
                    BlockWord.inPart(SteeringWords.WORDS, (ShipBlock block) -> block.steeringWords),
                    BlockWord.inPart(ArmamentWords.WORDS, (ShipBlock block) -> block.armamentWords),
                    BlockWord.inPart(VoyageWords.WORDS, (ShipBlock block) -> block.voyageWords))
            .flatMap(List::stream)
            .toList();

    private static final Limit LENGTH = new Limit("A hull's length", 0.2, 400, " m");
    private static final Limit SPEED = new Limit("A ship's speed", -10, 40, " m/s");
    private static final Limit LAMPS = new Limit("The level of a ship's lamps", 0, 1, "");

    private final Hull hull;
    private final double lengthM;
    private final SteeringWords steeringWords = new SteeringWords();
    private final ArmamentWords armamentWords = new ArmamentWords();
    private final VoyageWords voyageWords = new VoyageWords();
    private Optional<ShipEntity.Start> start = Optional.empty();
    private Optional<ModelPlacement> placement = Optional.empty();
    private Optional<Livery> livery = Optional.empty();
    private Optional<Curve> lamps = Optional.empty();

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

    private ShipEntity toShip(String name) {
        ShipEntity.Start from = start.orElse(new ShipEntity.Start(Vec2.ZERO, 0, 0));
        Steering steering = steeringWords.toSteering(new ScaledHull(hull, lengthM), from);
        if (start.isPresent() && !steering.poses().isEmpty()) {
            throw new BadInputException("The poses of the replay say where '" + name + "' starts. Remove 'start'.");
        }
        if ((livery.isPresent() || lamps.isPresent()) && (!hull.isShip() || placement.isPresent())) {
            throw new BadInputException(
                    "Only the built-in steamer, gunboat and brig have '" + (livery.isPresent() ? "livery" : "lamps")
                            + "', and '" + name + "' has another hull or model. Remove it.");
        }
        return new ShipEntity(
                name,
                hull,
                lengthM,
                from,
                steering,
                placement,
                steeringWords.ghost(),
                livery.orElse(Livery.STANDARD),
                lamps,
                armamentWords.toArmament(hull),
                voyageWords.toPlan());
    }
}
