package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Json;
import spindrift.core.error.BadInputException;
import spindrift.core.task.Cancellation;
import spindrift.film.source.FrameSource;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;

/** The {@code inspect} command, which prints each frame's state without rendering it. */
@Command(
        name = "inspect",
        description = "Print each frame's camera, actors, weather, sea and islands as JSON Lines.",
        footer = {"  spindrift inspect film.groovy --summary", "  spindrift inspect film.groovy --frames 0-99x10"})
final class InspectCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(names = "--frames", paramLabel = "LIST", description = "Like 5, 0-99, 1-4,99 or 0-99x10. Default: all.")
    Optional<FrameList> frames = Optional.empty();

    @Option(names = "--summary", description = "List the shots and their frame ranges instead.")
    boolean summary;

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        if (summary && frames.isPresent()) {
            throw new BadInputException("--summary lists whole shots, so it takes no --frames. Give only one.");
        }
        Selection whole = options.load(script);
        FrameSource source = whole.source();
        if (summary) {
            print("shots", whole.shots().stream().map(range -> FrameJson.shot(source.film(), range)));
        } else {
            Selection chosen = frames.map(whole::only).orElse(whole);
            print("frames", chosen.frames().mapToObj(frame -> FrameJson.frame(source, frame)));
        }
        return ExitCode.DONE;
    }

    /** Streams the rows, since a film may have millions. Under --json they are an array in one object. */
    private void print(String key, Stream<ObjectNode> rows) {
        PrintWriter out = terminal.out();
        Iterator<ObjectNode> each = rows.iterator();
        if (terminal.json()) {
            out.println("{\"formatVersion\":" + Json.FORMAT_VERSION + ",\"" + key + "\":[");
        }
        while (each.hasNext() && terminal.flush()) {
            Cancellation.check();
            out.println(each.next() + (terminal.json() && each.hasNext() ? "," : ""));
        }
        if (terminal.json()) {
            out.println("]}");
        }
        terminal.flush();
    }
}
