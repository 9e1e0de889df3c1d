package spindrift.cli.command;

import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import spindrift.cli.options.TerminalCommand;

/** The {@code completion} command, which prints a shell completion script. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and flags in Bash and Zsh.",
        footer = {
            "  source <(spindrift completion)",
            "  spindrift completion > ~/.local/share/bash-completion/completions/spindrift"
        })
final class CompletionCommand extends TerminalCommand {

    @Override
    public Integer call() {
        String script = AutoComplete.bash("spindrift", Commands.rootParser(terminal, List.of()));
        return succeed(script.lines().toList(), keys -> keys.put("script", script));
    }
}
