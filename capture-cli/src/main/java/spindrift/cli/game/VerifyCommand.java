package spindrift.cli.game;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.UnitFormat;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.film.source.Selection;
import spindrift.games.verify.TakeVerdict;
import spindrift.games.verify.TakeVerifier;
import spindrift.studio.storyboard.DraftStates;

/** The {@code verify} command, which finds out whether a script's games repeat. */
@Command(
        name = "verify",
        description = "Run each take of a game again, and say where and why it does not repeat.",
        footer = {
            "  spindrift verify film.groovy",
            "  spindrift verify film.groovy --shot chase --json",
            "",
            "--size is that of the pictures that are compared. Default: 320 pixels long."
        })
public final class VerifyCommand extends TerminalCommand {
    private static final int LONG_SIDE_PX = 320;

    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        Selection selection = options.load(script);
        FrameSize size = options.settings(
                        DraftStates.scaledDown(selection.source().film().size(), LONG_SIDE_PX))
                .size();
        List<TakeVerdict> verdicts = TakeVerifier.verify(selection, size, options.gameHost());
        if (verdicts.isEmpty()) {
            throw new BadInputException(
                    "These shots film no game, so there is nothing to verify. 'spindrift check --repeat 2' tests the built-in world.");
        }
        Optional<TakeVerdict> failed = verdicts.stream()
                .filter(verdict -> verdict.difference().isPresent())
                .findFirst();
        terminal.result(verdicts.stream().flatMap(VerifyCommand::linesOf).toList(), keys -> {
            keys.put("pass", failed.isEmpty())
                    .put("seconds", terminal.seconds())
                    .putNull("firstDifference");
            failed.ifPresent(verdict -> putDifference(keys, verdict));
            ArrayNode scenes = keys.putArray("scenes");
            for (TakeVerdict verdict : verdicts) {
                ObjectNode row = scenes.addObject()
                        .put("scene", verdict.scene())
                        .put("pass", verdict.difference().isEmpty())
                        .put("ticks", verdict.ticks());
                row.put(
                                "skippingChangesPixelsAt",
                                verdict.skippingChangesPixelsAt().orElse(null))
                        .putNull("firstDifference");
                putDifference(row, verdict);
                verdict.hazards().forEach(row.putArray("hazards")::add);
            }
        });
        return ExitCode.ofCheck(failed.isEmpty());
    }

    private static void putDifference(ObjectNode parent, TakeVerdict verdict) {
        verdict.difference().ifPresent(difference -> {
            ObjectNode keys = parent.putObject("firstDifference")
                    .put("scene", verdict.scene())
                    .put("tick", difference.tick());
            difference.objects().forEach(keys.putArray("objects")::add);
            keys.put("cause", difference.cause());
        });
    }

    private static Stream<String> linesOf(TakeVerdict verdict) {
        List<String> lines = new ArrayList<>();
        String scene = "The scene '" + verdict.scene() + "'";
        verdict.difference()
                .ifPresentOrElse(
                        difference -> {
                            lines.add(scene + " does not repeat. Two runs first differ at tick " + difference.tick()
                                    + (difference.objects().isEmpty()
                                            ? "."
                                            : ", in " + String.join(", ", difference.objects()) + "."));
                            lines.add("    Likely cause: " + difference.cause());
                            lines.add("    It can still be filmed. Each shot is then rendered whole, in one process.");
                        },
                        () -> {
                            lines.add(scene + " repeats, over " + UnitFormat.counted(verdict.ticks(), "tick") + ".");
                            verdict.hazards().forEach(hazard -> lines.add("    Note: " + hazard));
                        });
        verdict.skippingChangesPixelsAt()
                .ifPresent(
                        tick -> lines.add(
                                "    Skipping ticks changes its pixels, at tick " + tick
                                        + ". Renders with this cache draw every tick. To make sure elsewhere, add to the game: drawEveryTick true"));
        return lines.stream();
    }
}
