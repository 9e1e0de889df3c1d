package spindrift.cli.command;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;

/** The {@code completion} command, which prints a shell completion script. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and flags in Bash and Zsh.",
        footer = {
            "  source <(spindrift completion)",
            "  spindrift completion > ~/.local/share/bash-completion/completions/spindrift"
        })
final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Supplier<CommandLine> parser;

    CompletionCommand(Terminal terminal, Supplier<CommandLine> parser) {
        this.terminal = terminal;
        this.parser = parser;
    }

    @Override
    public Integer call() {
        String script = AutoComplete.bash("spindrift", parser.get());
        terminal.result(script.lines().toList(), keys -> keys.put("script", script));
        return ExitCode.DONE;
    }
}
