package spindrift.cli.farm;

import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import spindrift.cli.terminal.Terminal;
import spindrift.core.error.BadInputException;
import spindrift.farm.store.JobId;

/** The parent of the {@code farm} subcommands. */
@Command(
        name = "farm",
        description = "Render across machines, through a Temporal server and a shared store.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "  spindrift farm worker --server 127.0.0.1:7233 --store /mnt/farm",
            "  spindrift farm submit film.groovy --server 127.0.0.1:7233 --store /mnt/farm -o film.mp4 --wait"
        })
public final class FarmCommand implements Callable<Integer> {
    private FarmCommand() {}

    public static CommandLine parser(Terminal terminal) {
        return new CommandLine(new FarmCommand())
                .addSubcommand(new WorkerCommand().on(terminal))
                .addSubcommand(new SubmitCommand().on(terminal))
                .addSubcommand(new StatusCommand().on(terminal))
                .addSubcommand(new WaitCommand().on(terminal))
                .addSubcommand(new FetchCommand().on(terminal))
                .addSubcommand(new CancelCommand().on(terminal))
                .addSubcommand(new ListCommand().on(terminal))
                .addSubcommand(new NodesCommand().on(terminal))
                .registerConverter(JobId.class, JobId::new);
    }

    @Override
    public Integer call() {
        throw new BadInputException(
                "Name what the farm is to do, as in 'spindrift farm submit'. See 'spindrift farm --help'.");
    }
}
