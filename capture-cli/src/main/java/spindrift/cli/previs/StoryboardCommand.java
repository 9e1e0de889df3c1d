package spindrift.cli.previs;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Progress;
import spindrift.cli.terminal.UnitFormat;
import spindrift.core.error.BadInputException;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.Cancellation;
import spindrift.encoder.file.PngLayout;
import spindrift.encoder.image.PngWriter;
import spindrift.film.ScriptInfo;
import spindrift.film.source.FrameSource;
import spindrift.film.source.Selection;
import spindrift.studio.storyboard.DraftStates;
import spindrift.studio.storyboard.ShotCard;
import spindrift.studio.storyboard.Storyboard;

/** The {@code storyboard} command, which writes a contact sheet of a script's shots. */
@Command(
        name = "storyboard",
        description = "Write a labelled contact sheet of every shot.",
        footer = {
            "  spindrift storyboard film.groovy -o board.png",
            "  spindrift storyboard film.groovy --shot cove --panels 6 -o cove.png",
            "",
            "--size is that of one panel. Default: the film's shape, 480 pixels long."
        })
public final class StoryboardCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            description = "The sheet to write. Default: storyboard.png.")
    @Nullable
    Path output;

    @Option(
            names = "--panels",
            paramLabel = "N",
            description = "Pictures of each shot, from its first frame to its last. Default: 3.")
    int panels = 3;

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        Path named = output == null ? Path.of("storyboard.png") : output;
        if (!named.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException("A storyboard is a picture. End its name in .png.");
        }
        Selection selection = options.load(script);
        FrameSource source = selection.source();
        String name = ScriptInfo.nameOf(script);
        Path file = Path.of(named.toString().replace("{script}", name));
        if (output == null) {
            options.files().writes(file, "a storyboard", PngLayout::isOurs);
        } else {
            options.files().replaces(file);
        }
        RenderSettings settings =
                options.settings(DraftStates.sizeFor(source.film().size()));
        Storyboard board = new Storyboard(name, source, selection.shots(), panels, settings);
        PartialFile.prepare(file);
        Frame sheet = draw(board);
        PngWriter.write(file, sheet);
        report(board, file, sheet.size());
        return ExitCode.DONE;
    }

    private Frame draw(Storyboard board) {
        try (DeviceDraftRenderer renderer = new DeviceDraftRenderer(options.device(), terminal)) {
            Progress progress = terminal.progress("Drafted", board.panelCount());
            return board.draw(renderer, () -> {
                Cancellation.check();
                progress.advance();
            });
        }
    }

    private void report(Storyboard board, Path file, FrameSize size) {
        String shots = UnitFormat.counted(board.cards().size(), "shot");
        String summary = String.format(Locale.ROOT, "Wrote %s, of %s, in %.1f s.", file, shots, terminal.seconds());
        terminal.result(List.of(summary), keys -> {
            keys.put("output", file.toString())
                    .put("size", size.toString())
                    .put("rendered", board.panelCount())
                    .put("seconds", terminal.seconds());
            ArrayNode list = keys.putArray("shots");
            for (ShotCard card : board.cards()) {
                ArrayNode shown = list.addObject().put("shot", card.name()).putArray("panels");
                card.panels()
                        .forEach(panel -> shown.addObject()
                                .put("frame", panel.frame())
                                .put("time", panel.timeS())
                                .put("lens", panel.lensMm()));
            }
        });
    }
}
