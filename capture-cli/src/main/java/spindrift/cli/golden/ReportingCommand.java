package spindrift.cli.golden;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.golden.review.ReviewFolder;

/** A command that leaves a report. Its old report must not outlive a run, even one whose flags were refused. */
public interface ReportingCommand {
    /** Opens the command's report, which then fails, or returns nothing if the flags ask for none. They may be incomplete. */
    Optional<ReviewFolder> openReport();

    /**
     * Leaves a failing report for a command line that could not be parsed.
     *
     * @param parser a new one, which reads past the errors to find the report's folder
     */
    static void refuse(CommandLine parser, String[] arguments, BadInputException refusal) {
        parser.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().parser().collectErrors(true));
        try {
            List<CommandLine> parsed = parser.parseArgs(arguments).asCommandLineList();
            if (parsed.get(parsed.size() - 1).getCommand() instanceof ReportingCommand command) {
                command.openReport().ifPresent(report -> report.publish(ReviewFolder.failure(refusal)));
            }
        } catch (CommandLine.ParameterException | BadInputException | MachineException second) {
            refusal.addSuppressed(second);
        }
    }
}
