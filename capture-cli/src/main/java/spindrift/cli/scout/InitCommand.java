package spindrift.cli.scout;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.studio.starter.GameScript;
import spindrift.studio.starter.StarterScript;

/** The {@code init} command, which writes a starter script. */
@Command(
        name = "init",
        description = "Write a commented starter script. It never overwrites a file.",
        footer = {"  spindrift init", "  spindrift init trailer/film.groovy", "  spindrift init --game ../my-game"})
public final class InitCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", arity = "0..1", description = "The file to write. Default: film.groovy.")
    Path script = Path.of("film.groovy");

    @Option(
            names = "--game",
            paramLabel = "DIR",
            description = "Film the web game or Godot project in this folder. It is run briefly.")
    Optional<Path> game = Optional.empty();

    @Mixin
    DeviceOptions device = new DeviceOptions();

    @Override
    public Integer call() {
        game.ifPresentOrElse(
                folder -> StarterScript.write(
                        script, () -> GameScript.of(folder, script, device.gameHost(terminal), terminal::log)),
                () -> StarterScript.write(script));
        return succeed(
                List.of("Wrote " + script + ". Its first lines say what to try next."),
                keys -> keys.put("script", script.toString()));
    }
}
