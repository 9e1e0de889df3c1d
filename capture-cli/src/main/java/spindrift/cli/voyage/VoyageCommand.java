package spindrift.cli.voyage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.ship.Fleet;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.ShipEntity;
import spindrift.actors.state.PlayerInputs;
import spindrift.cli.options.FlagValues;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.core.digest.Digest;
import spindrift.core.error.BadInputException;
import spindrift.core.file.PartialFile;
import spindrift.core.limit.Limit;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.json.SavedVoyage;
import spindrift.film.source.Selection;
import spindrift.golden.review.UserText;
import spindrift.script.value.CsvTable;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneActors;
import spindrift.world.state.SceneCarryOver;
import spindrift.world.state.SceneEnd;

/** The {@code voyage} command, which records a scene's ship simulation, verifies it, or saves the state at its end. */
@Command(
        name = "voyage",
        description =
                "Record a scene's ships with each tick's hash, verify a record, or save a scene's end. It needs no device.",
        footer = {
            "  spindrift voyage film.groovy --record run.csv --for 60s",
            "  spindrift voyage film.groovy --verify run.csv",
            "  spindrift voyage film.groovy --save chapter-1.json",
            "  spindrift voyage match.groovy --play tern=mine.csv --listen 7400 --record run.csv"
        })
public final class VoyageCommand extends TerminalCommand {
    private static final String DEFAULT_LENGTH = "60s";

    private record ChosenScene(Film film, WorldScene scene) {
        ActorEnvironment environment() {
            return SceneActors.of(scene, film.seed()).environment();
        }

        List<ShipEntity> ships() {
            return environment().actors().entitiesOf(ShipEntity.class);
        }

        Fleet fleetWith(PlayerInputs inputs) {
            return new Fleet(ships(), environment(), inputs);
        }
    }

    @Parameters(
            paramLabel = "SCRIPT",
            description = "The scene is that of --shot, or of the first shot with a ship. For --save, it is the last.")
    Path script = Path.of("");

    @Option(names = "--record", paramLabel = "OUT.csv", description = "Write a row for each tick.")
    Optional<Path> record = Optional.empty();

    @Option(
            names = "--for",
            paramLabel = "TIME",
            description = "How long to simulate, like 60s or 10m. Default: 60s, or for --save the scene's end.")
    Optional<String> length = Optional.empty();

    @Option(
            names = "--verify",
            paramLabel = "FILE",
            description = "Simulate again, and name the first tick and the actor that differ.")
    Optional<Path> verify = Optional.empty();

    @Option(
            names = "--save",
            paramLabel = "OUT.json",
            description = "Save the state at the scene's end, for a scene's 'load:'.")
    Optional<Path> save = Optional.empty();

    @Option(
            names = "--play",
            paramLabel = "SHIP=FILE",
            description = "Take a ship's controls and fire orders from a CSV file.")
    List<String> play = new ArrayList<>();

    @Mixin
    LockstepOptions lockstep = new LockstepOptions();

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        if (Stream.of(record, verify, save).filter(Optional::isPresent).count() != 1) {
            throw new BadInputException("Give one of --record, --verify and --save.");
        }
        lockstep.check();
        if (lockstep.wanted() && (record.isEmpty() || play.isEmpty())) {
            throw new BadInputException(
                    "A process in lockstep plays a ship and writes a record. Give it --play SHIP=FILE and --record OUT.csv.");
        }
        if (save.isPresent() && !play.isEmpty()) {
            throw new BadInputException(
                    "--save takes the scene as its script has it. In place of --play, give the ship its log with 'replay'.");
        }
        return record.map(this::record)
                .or(() -> verify.map(this::verify))
                .or(() -> save.map(this::save))
                .orElseThrow();
    }

    /** Loads the script, and returns the scene of each chosen shot that has a ship, in order. */
    private List<ChosenScene> load() {
        Selection selection = options.load(script);
        Film film = selection.timeline().film();
        List<ChosenScene> scenes = selection.shots().stream()
                .map(range -> film.sceneOf(range.shot()))
                .filter(scene -> scene instanceof WorldScene world
                        && world.entities().stream().anyMatch(ShipEntity.class::isInstance))
                .map(scene -> new ChosenScene(film, WorldScene.of(scene)))
                .toList();
        if (scenes.isEmpty()) {
            throw new BadInputException("No chosen shot of " + script + " has a ship, so nothing is simulated.");
        }
        return scenes;
    }

    private LocalPlayers playersOf(ChosenScene chosen) {
        LocalPlayers players = new LocalPlayers(chosen.scene, chosen.ships());
        play.forEach(assignment -> players.add(assignment, chosen.film.rate(), options.files()));
        return players;
    }

    private static long ticksOf(String time, String subject) {
        long seconds = FlagValues.duration(time).toSeconds();
        ShipActor.requireWithinLimit(subject, (double) seconds);
        return seconds * ShipActor.TICKS_PER_SECOND;
    }

    private int record(Path file) {
        long lastTick = ticksOf(length.orElse(DEFAULT_LENGTH), "The record");
        ChosenScene chosen = load().get(0);
        LocalPlayers players = playersOf(chosen);
        options.files().writes(file, "a record of a voyage", VoyageRecord::isRecord);
        PartialFile.prepare(file);
        Function<PlayerInputs, String> simulation = inputs -> {
            Fleet fleet = chosen.fleetWith(inputs);
            new VoyageRecord(fleet, chosen.scene.locationM()).write(file, lastTick);
            return fleet.snapshotAt(lastTick).hash();
        };
        String hash = lockstep.wanted()
                ? lockstep.play(
                        players,
                        Digest.of(new SavedVoyage(chosen.film.seed(), chosen.scene)),
                        lastTick,
                        terminal,
                        simulation)
                : simulation.apply(players);
        return succeed(
                List.of("Recorded ticks 0-" + lastTick + " to " + file + ". The last has the hash " + hash + "."),
                keys -> keys.put("ticks", lastTick + 1).put("hash", hash));
    }

    private int verify(Path file) {
        CsvTable table = CsvTable.read(file).require("tick", "hash");
        ChosenScene chosen = load().get(0);
        int ticks = table.rows().size();
        Optional<VoyageRecord.TickDifference> difference =
                new VoyageRecord(chosen.fleetWith(playersOf(chosen)), chosen.scene.locationM()).firstDifference(table);
        List<String> actors =
                difference.map(VoyageRecord.TickDifference::actors).orElse(List.of());
        terminal.result(
                List.of(difference.map(VoyageCommand::describe).orElse("pass  All " + ticks + " ticks are equal.")),
                keys -> {
                    keys.put("pass", difference.isEmpty())
                            .put("ticks", ticks)
                            .put(
                                    "firstDifference",
                                    difference
                                            .map(VoyageRecord.TickDifference::tick)
                                            .orElse(null))
                            .put("actor", actors.stream().findFirst().orElse(null));
                    actors.forEach(keys.putArray("actors")::add);
                });
        return ExitCode.ofCheck(difference.isEmpty());
    }

    private static String describe(VoyageRecord.TickDifference difference) {
        String actors = difference.actors().stream()
                .map(name -> "'" + UserText.oneLine(name) + "'")
                .collect(Collectors.joining(", "));
        return String.format(
                Locale.ROOT,
                "FAIL  Tick %d, at %.3f s, is the first that differs%s",
                difference.tick(),
                (double) difference.tick() / ShipActor.TICKS_PER_SECOND,
                actors.isEmpty() ? ". The record does not show in which actor." : ", in " + actors + ".");
    }

    private int save(Path file) {
        Optional<Long> stated = length.map(time -> ticksOf(time, "The save"));
        List<ChosenScene> scenes = load();
        ChosenScene chosen = scenes.get(scenes.size() - 1);
        options.files().writes(file, "a saved voyage", SavedVoyage::isSave);
        PartialFile.prepare(file);
        SceneEnd end = stated.map(tick -> Time.ofFraction(tick, ShipActor.TICKS_PER_SECOND))
                .map(time -> SceneEnd.at(time, time))
                .orElseGet(() -> options.sceneEnds(script).of(chosen.scene.name()));
        long seed = chosen.film.seed();
        new SavedVoyage(seed, SceneCarryOver.from(chosen.scene, seed, end)).write(file);
        String name = chosen.scene.name().replaceFirst("^shot/", "");
        return succeed(
                List.of("Saved the scene '" + name + "' at "
                        + Limit.format(end.action().seconds()) + " s to " + file + "."),
                keys -> keys.put("scene", name).put("tick", end.tick()));
    }
}
