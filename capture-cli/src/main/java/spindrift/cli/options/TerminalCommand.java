package spindrift.cli.options;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;

/** The base of a command that prints to the terminal. It returns its exit code from {@link #call}. */
public abstract class TerminalCommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init") // Set when the command is added to the parser.
    protected Terminal terminal;

    /** Connects the command to a terminal, and returns the command. */
    public final TerminalCommand on(Terminal output) {
        terminal = output;
        return this;
    }

    /** Prints the command's result, as text or as JSON, and returns the exit code for success. */
    protected final int succeed(List<String> lines, Consumer<ObjectNode> keys) {
        terminal.result(lines, keys);
        return ExitCode.DONE;
    }
}
