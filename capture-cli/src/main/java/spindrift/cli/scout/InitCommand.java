package spindrift.cli.scout;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.TerminalCommand;
import spindrift.studio.starter.StarterScript;

/** The {@code init} command, which writes a starter script. */
@Command(
        name = "init",
        description = "Write a commented starter script. It never overwrites a file.",
        footer = {"  spindrift init", "  spindrift init trailer/film.groovy"})
public final class InitCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", arity = "0..1", description = "The file to write. Default: film.groovy.")
    Path script = Path.of("film.groovy");

    @Override
    public Integer call() {
        StarterScript.write(script);
        return succeed(
                List.of("Wrote " + script + ". Its first lines say what to try next."),
                keys -> keys.put("script", script.toString()));
    }
}
