package spindrift.cli.farm;

import java.util.List;
import picocli.CommandLine.Command;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.error.BadInputException;

/** The parent of the {@code farm} subcommands. */
@Command(
        name = "farm",
        description = "Render across machines, through a Temporal server and a shared store.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "  spindrift farm worker --server 127.0.0.1:7233 --store /mnt/farm",
            "  spindrift farm submit film.groovy --server 127.0.0.1:7233 --store /mnt/farm -o film.mp4 --wait"
        })
public final class FarmCommand extends TerminalCommand {
    @Override
    protected List<TerminalCommand> subcommands() {
        return List.of(
                new WorkerCommand(),
                new SubmitCommand(),
                new StatusCommand(),
                new WaitCommand(),
                new FetchCommand(),
                new CancelCommand(),
                new ListCommand(),
                new NodesCommand());
    }

    @Override
    public Integer call() {
        throw new BadInputException(
                "Name what the farm is to do, as in 'spindrift farm submit'. See 'spindrift farm --help'.");
    }
}
