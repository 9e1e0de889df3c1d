package spindrift.cli.previs;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.ExitCode;
import spindrift.core.frame.RenderSettings;
import spindrift.film.source.FrameSource;
import spindrift.film.source.Selection;
import spindrift.studio.lint.Lint;
import spindrift.studio.preview.PreviewFilm;
import spindrift.studio.preview.PreviewServer;

/** The {@code preview} command, which serves a live preview of a script until it is interrupted. */
@Command(
        name = "preview",
        description = "Serve a page that shows a script as you edit it. Ctrl-C stops it.",
        footer = {
            "  spindrift preview film.groovy",
            "  spindrift preview film.groovy --shot cove --port 8700 -p wind=14",
            "",
            "--size, --quality and --samples are those of the picture once it has sharpened.",
            "The default size has the film's shape, and is at most 1280 pixels long."
        })
public final class PreviewCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(names = "--port", paramLabel = "N", description = "On 127.0.0.1. Default: any that is free.")
    int port;

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        Lint lint = Lint.cookingIn(options.device().cacheFolder(), DeviceOptions.watcher(terminal));
        try (PreviewServer preview = new PreviewServer(script, this::read, lint, port, terminal::log);
                DeviceDraftRenderer renderer = new DeviceDraftRenderer(options.device(), terminal)) {
            URI address = preview.address();
            terminal.result(
                    List.of("Previewing " + script + " at " + address + " until Ctrl-C."),
                    keys -> keys.put("url", address.toString()).put("port", address.getPort()));
            preview.renderLoop(renderer);
        }
        terminal.log("The preview has stopped.");
        return ExitCode.INTERRUPTED;
    }

    private PreviewFilm read(Consumer<Path> reading) {
        Selection selection = options.load(script, reading);
        FrameSource source = selection.source();
        RenderSettings settings =
                options.settings(PreviewServer.sizeFor(source.film().size()));
        return new PreviewFilm(source, selection.shots(), settings, options.keepsRate());
    }
}
