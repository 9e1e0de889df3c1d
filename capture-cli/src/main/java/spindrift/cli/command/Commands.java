package spindrift.cli.command;

import java.util.Arrays;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import spindrift.cli.farm.FarmCommand;
import spindrift.cli.game.RecordCommand;
import spindrift.cli.game.VerifyCommand;
import spindrift.cli.golden.ApproveCommand;
import spindrift.cli.golden.CheckCommand;
import spindrift.cli.golden.CompareCommand;
import spindrift.cli.golden.MeasureCommand;
import spindrift.cli.golden.MergeCommand;
import spindrift.cli.golden.ReportingCommand;
import spindrift.cli.golden.ReviewCommand;
import spindrift.cli.options.FlagValues;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.previs.LintCommand;
import spindrift.cli.previs.PreviewCommand;
import spindrift.cli.previs.StoryboardCommand;
import spindrift.cli.scout.AtlasCommand;
import spindrift.cli.scout.InitCommand;
import spindrift.cli.scout.ScoutCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.cli.voyage.VoyageCommand;
import spindrift.core.criteria.Region;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Aov;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.sound.Stem;
import spindrift.core.time.FrameRate;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.store.JobId;
import spindrift.film.timeline.FrameList;

/** The top-level command, which parses the arguments and runs a subcommand. */
@Command(
        name = "spindrift",
        description = "Renders shot scripts to frames and video, and checks golden frames, with no display.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Exit codes: 0 done, 1 a check failed, 2 bad input, 3 the machine failed,",
            "4 a cancelled job, 130 interrupted. ",
            "'spindrift COMMAND --help' has flags and examples."
        })
public final class Commands extends TerminalCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print the result as one JSON object.")
    boolean json;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show the stack trace of an error.")
    boolean verbose;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version and the build's hash.")
    boolean version;

    private Commands() {}

    /** The values that help texts insert with {@code ${bundle:NAME}}. */
    private static final class HelpValues extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            List<String> aovs = Aov.options().stream().map(Aov::option).toList();
            List<String> stems = Arrays.stream(Stem.values())
                    .map(stem -> "stem=" + stem.word())
                    .toList();
            return new Object[][] {{"aovs", String.join(" ", aovs)}, {"stems", String.join(" ", stems)}};
        }
    }

    /** Runs a command line and returns its exit code. Any failure is printed, not thrown. */
    public static int run(String[] arguments, Terminal terminal) {
        // These flags are read before parsing, so that they apply to the parser's own errors too.
        List<String> flags =
                Arrays.stream(arguments).takeWhile(word -> !word.equals("--")).toList();
        terminal.configure(flags.contains("--json"), flags.contains("--verbose"));
        List<String> words =
                flags.stream().filter(word -> !word.startsWith("--")).toList();
        try {
            List<CommandLine> parsed =
                    rootParser(terminal, words).parseArgs(arguments).asCommandLineList();
            CommandLine chosen = parsed.get(parsed.size() - 1);
            if (parsed.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                String usage = chosen.getUsageMessage(CommandLine.Help.Ansi.OFF);
                terminal.result(usage.lines().toList(), keys -> keys.put("help", usage));
                return ExitCode.DONE;
            }
            return chosen.<Callable<Integer>>getCommand().call();
        } catch (ParameterException e) {
            BadInputException refusal = explain(e);
            ReportingCommand.reportParseError(rootParser(terminal, words), arguments, refusal);
            return terminal.fail(refusal);
        } catch (Exception | Error e) {
            return terminal.fail(e);
        }
    }

    @Override
    protected List<TerminalCommand> subcommands() {
        return List.of(
                new InitCommand(),
                new AtlasCommand(),
                new ScoutCommand(),
                new RenderCommand(),
                new StillCommand(),
                new InspectCommand(),
                new StoryboardCommand(),
                new PreviewCommand(),
                new LintCommand(),
                new CookCommand(),
                new VoyageCommand(),
                new CameraCommand(),
                new RecordCommand(),
                new VerifyCommand(),
                new CheckCommand(),
                new MergeCommand(),
                new ApproveCommand(),
                new ReviewCommand(),
                new CompareCommand(),
                new MeasureCommand(),
                new EncodeCommand(),
                new FarmCommand(),
                new CacheCommand(),
                new BenchCommand(),
                new DoctorCommand(),
                new CompletionCommand());
    }

    /** Returns a parser for a command line's words that are not flags. With none, it has every command. */
    static CommandLine rootParser(Terminal terminal, List<String> words) {
        CommandLine parser = new Commands()
                .parser(terminal, words)
                .registerConverter(JobId.class, JobId::new)
                .registerConverter(FrameSize.class, FlagValues::size)
                .registerConverter(Region.class, FlagValues::region)
                .registerConverter(Quality.class, FlagValues::quality)
                .registerConverter(FrameRate.class, FrameRate::parse)
                .registerConverter(FrameList.class, FrameList::parse)
                .registerConverter(DeviceChoice.class, DeviceChoice::parse)
                .registerConverter(OutputPattern.class, OutputPattern::parse)
                .setResourceBundle(new HelpValues())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true);
        formatHelpOfSubcommands(parser);
        return parser;
    }

    /** Gives every subcommand's help the same layout. A command's footer is its examples. */
    private static void formatHelpOfSubcommands(CommandLine parent) {
        for (CommandLine command : parent.getSubcommands().values()) {
            UsageMessageSpec usage = command.getCommandSpec().usageMessage();
            usage.sortOptions(false).abbreviateSynopsis(true).footerHeading("%nExamples:%n");
            formatHelpOfSubcommands(command);
        }
    }

    private static BadInputException explain(ParameterException fault) {
        if (fault.getCause() instanceof BadInputException refusal) {
            return refusal;
        }
        String message = String.valueOf(fault.getMessage());
        if (fault instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            // The value is left out of the message, because a misspelt flag's value may be a secret.
            String word = unmatched.getUnmatched().get(0).replaceFirst("^(--[^=]*)=.*", "$1");
            boolean top = !fault.getCommandLine().getSubcommands().isEmpty();
            String kind = word.startsWith("-") ? "Unknown flag" : top ? "Unknown command" : "Unexpected argument";
            message = kind + " '" + word + "'."
                    + unmatched.getSuggestions().stream()
                            .findFirst()
                            .map(near -> " Did you mean " + near + "?")
                            .orElse("");
        }
        return new BadInputException(
                message + (message.matches("(?s).*[.?]") ? "" : ".") + " See '"
                        + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.",
                fault);
    }

    @Override
    public Integer call() {
        if (!version) {
            throw new BadInputException(
                    "Name a command, as in 'spindrift render shot.groovy -o shot.mp4'. See 'spindrift --help'.");
        }
        return succeed(List.of(Version.line()), Version::describe);
    }
}
