package spindrift.cli.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.ShipState;
import spindrift.actors.ship.VoyageSnapshot;
import spindrift.cli.options.FlagValues;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.core.error.BadInputException;
import spindrift.core.file.PartialFile;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.task.Cancellation;
import spindrift.film.source.Selection;
import spindrift.script.value.CsvTable;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneActors;

/** The {@code voyage} command, which records a scene's ship simulation or verifies it against a record. */
@Command(
        name = "voyage",
        description = "Record a scene's ships with each tick's hash, or verify a record. It needs no device.",
        footer = {
            "  spindrift voyage film.groovy --record run.csv --for 60s",
            "  spindrift voyage film.groovy --verify run.csv"
        })
final class VoyageCommand extends TerminalCommand {
    private static final String HEADER = "tick,time,hash,x,y,z,heading,pitch,roll,formatVersion\n";

    @Parameters(paramLabel = "SCRIPT", description = "The scene is that of its first shot with a ship, or of --shot.")
    Path script = Path.of("");

    @Option(names = "--record", paramLabel = "OUT.csv", description = "Write a row for each tick.")
    @Nullable
    Path record;

    @Option(names = "--for", paramLabel = "TIME", description = "How long to record, like 60s or 10m. Default: 60s.")
    String length = "60s";

    @Option(
            names = "--verify",
            paramLabel = "FILE",
            description = "Simulate again, and name the first tick that differs.")
    @Nullable
    Path verify;

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        if (record != null && verify == null) {
            long lastTick = FlagValues.duration(length).toSeconds() * ShipActor.TICKS_PER_SECOND;
            ShipActor.requireWithinLimit("The record", (double) lastTick / ShipActor.TICKS_PER_SECOND);
            SceneActors actors = load();
            options.files().writes(record, "a record of a voyage", VoyageCommand::isRecord);
            return write(record, lastTick, actors);
        }
        if (verify != null && record == null) {
            return verify(CsvTable.read(verify).require("tick", "hash"), load());
        }
        throw new BadInputException("Give one of --record and --verify.");
    }

    private static boolean isRecord(Path file) {
        try (BufferedReader reader = Files.newBufferedReader(file)) {
            return HEADER.strip().equals(reader.readLine());
        } catch (IOException e) {
            return false;
        }
    }

    private SceneActors load() {
        Selection selection = options.load(script);
        WorldSource source = WorldSource.of(selection.source());
        return selection.shots().stream()
                .map(range -> source.actorsAt(range.first()))
                .filter(actors -> !actors.ships().isEmpty())
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("No chosen shot of " + script + " has a ship, so nothing is simulated."));
    }

    /** Writes each tick's hash and the first ship's pose, so that the file can also be used as a replay. */
    private int write(Path file, long lastTick, SceneActors actors) {
        PartialFile.write(file, stream -> {
            stream.write(HEADER.getBytes(StandardCharsets.UTF_8));
            for (long tick = 0; tick <= lastTick; tick++) {
                Cancellation.check();
                VoyageSnapshot snapshot = actors.snapshotAt(tick);
                ShipState first = snapshot.states().get(0);
                Vec2 atM = first.motion().atM().minus(actors.environment().locationM());
                String row = String.format(
                        Locale.ROOT,
                        "%d,%.6f,%s,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f,%d\n",
                        tick,
                        (double) tick / ShipActor.TICKS_PER_SECOND,
                        snapshot.hash(),
                        atM.x(),
                        first.heaveM().value(),
                        atM.z(),
                        Scalars.wrapDegrees(first.motion().headingDeg()),
                        first.pitchDeg().value(),
                        first.rollDeg().value(),
                        CsvTable.FORMAT_VERSION);
                stream.write(row.getBytes(StandardCharsets.UTF_8));
            }
        });
        String hash = actors.snapshotAt(lastTick).hash();
        return succeed(
                List.of("Recorded ticks 0-" + lastTick + " to " + file + ". The last has the hash " + hash + "."),
                keys -> keys.put("ticks", lastTick + 1).put("hash", hash));
    }

    private int verify(CsvTable table, SceneActors actors) {
        int ticks = table.rows().size();
        for (CsvTable.CsvRow row : table.rows()) {
            Cancellation.check();
            long tick = Math.round(row.number("tick", 0, Integer.MAX_VALUE));
            if (!actors.snapshotAt(tick).hash().equalsIgnoreCase(row.text("hash"))) {
                double timeS = (double) tick / ShipActor.TICKS_PER_SECOND;
                terminal.result(
                        List.of(String.format(
                                Locale.ROOT, "FAIL  Tick %d, at %.3f s, is the first that differs.", tick, timeS)),
                        keys -> keys.put("pass", false).put("ticks", ticks).put("firstDifference", tick));
                return ExitCode.CHECK_FAILED;
            }
        }
        return succeed(
                List.of("pass  All " + ticks + " ticks are equal."),
                keys -> keys.put("pass", true).put("ticks", ticks).putNull("firstDifference"));
    }
}
