package spindrift.cli.options;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;

/** The base of a command that prints to the terminal. It returns its exit code from {@link #call}. */
public abstract class TerminalCommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init") // Set when its parser is made.
    protected Terminal terminal;

    /**
     * Connects the command to a terminal, and returns its parser. Each subcommand's parser is slow to make, so if the
     * first of {@code words} names one, the others are left out.
     */
    public final CommandLine parser(Terminal output, List<String> words) {
        terminal = output;
        CommandLine parser = new CommandLine(this);
        List<TerminalCommand> all = subcommands();
        Optional<TerminalCommand> named = all.stream()
                .filter(command -> words.indexOf(
                                command.getClass().getAnnotation(Command.class).name())
                        == 0)
                .findFirst();
        named.ifPresentOrElse(
                command -> parser.addSubcommand(command.parser(output, words.subList(1, words.size()))),
                () -> all.forEach(command -> parser.addSubcommand(command.parser(output, List.of()))));
        return parser;
    }

    /** Returns the subcommands, in the order that the help lists them. */
    protected List<TerminalCommand> subcommands() {
        return List.of();
    }

    /** Prints the command's result, as text or as JSON, and returns the exit code for success. */
    protected final int succeed(List<String> lines, Consumer<ObjectNode> keys) {
        terminal.result(lines, keys);
        return ExitCode.DONE;
    }
}
