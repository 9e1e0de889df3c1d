package spindrift.cli.game;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.UnitFormat;
import spindrift.core.error.BadInputException;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.FrameSize;
import spindrift.games.take.InputFile;
import spindrift.games.take.Take;
import spindrift.script.words.ScriptTakes;
import spindrift.studio.preview.RecordServer;
import spindrift.studio.preview.Recorder;
import spindrift.studio.storyboard.DraftStates;

/** The {@code record} command, in which a person plays a game in a browser tab and their inputs are written. */
@Command(
        name = "record",
        description = "Play a game at its locked tick rate, and write the inputs for a scene.",
        footer = {
            "  spindrift record film.groovy -o lap.jsonl",
            "  spindrift record film.groovy --scene lap -o lap.jsonl",
            "",
            "Open the address that it prints, and play. Finish there, or press Ctrl-C.",
            "--size is that of the picture. Default: 640 pixels long."
        })
public final class RecordCommand extends TerminalCommand {
    private static final int LONG_SIDE_PX = 640;

    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The inputs to write, such as lap.jsonl.")
    Path output = Path.of("");

    @Option(names = "--scene", paramLabel = "NAME", description = "The scene to play, if the script has several.")
    Optional<String> scene = Optional.empty();

    @Option(names = "--port", paramLabel = "N", description = "On 127.0.0.1. Default: any that is free.")
    int port;

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        if (options.narrowed()) {
            throw new BadInputException(
                    "A recording is of a scene. Use --scene, which also takes the name of a shot that has its own.");
        }
        ScriptTakes takes = options.takes(script);
        Take take = choose(takes.byName());
        options.files().replaces(output);
        PartialFile.prepare(output);
        FrameSize size = options.settings(DraftStates.scaledDown(takes.size(), LONG_SIDE_PX))
                .size();
        Recorder recorder = new Recorder(take.inWindow(takes.size()), size, options.gameHost());
        try (RecordServer server = new RecordServer(recorder, port)) {
            recorder.play(() -> terminal.printEarly("Play at " + server.address()), recording -> {
                InputFile.write(output, recording);
                terminal.onInterrupt("The inputs are in " + output + ".");
            });
        }
        int count = recorder.hasPresses() ? recorder.recording().events().size() : 0;
        double seconds = (double) recorder.ticks() / take.tickRate();
        String line = count == 0
                ? "Nothing was pressed, so nothing was written."
                : String.format(
                        Locale.ROOT,
                        "Wrote %s, with %s in %.1f s. Name it in the scene, with 'inputs'.",
                        output,
                        UnitFormat.counted(count, "input"),
                        seconds);
        return succeed(
                List.of(line),
                keys -> keys.put("output", count == 0 ? null : output.toString())
                        .put("inputs", count)
                        .put("ticks", recorder.ticks()));
    }

    private Take choose(Map<String, Take> takes) {
        if (takes.isEmpty()) {
            throw new BadInputException(
                    "The script has no game to play. 'spindrift init --game DIR' writes one that has.");
        }
        return scene.map(takes::get)
                .or(() -> takes.values().stream().findFirst().filter(only -> scene.isEmpty() && takes.size() == 1))
                .orElseThrow(() -> new BadInputException(
                        "Choose a scene with --scene. The script has '" + String.join("', '", takes.keySet()) + "'."));
    }
}
