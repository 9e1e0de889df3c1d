package spindrift.cli.golden;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.golden.review.ReportWriter;

/** A command that writes a report. Every run must replace the old report, even a run with invalid flags. */
public interface ReportingCommand {
    /** Opens the report and marks it as failing, or returns empty if none is wanted. The flags may be incomplete. */
    Optional<ReportWriter> openReport();

    /** Writes a failing report for a bad command line. A new parser reads past the errors to find the folder. */
    static void reportParseError(CommandLine parser, String[] arguments, BadInputException refusal) {
        parser.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().parser().collectErrors(true));
        try {
            List<CommandLine> parsed = parser.parseArgs(arguments).asCommandLineList();
            if (parsed.get(parsed.size() - 1).getCommand() instanceof ReportingCommand command) {
                command.openReport().ifPresent(report -> report.publish(ReportWriter.failure(refusal)));
            }
        } catch (CommandLine.ParameterException | BadInputException | MachineException second) {
            refusal.addSuppressed(second);
        }
    }
}
