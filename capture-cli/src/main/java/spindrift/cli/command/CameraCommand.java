package spindrift.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.actors.gltf.CameraExport;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.error.BadInputException;
import spindrift.core.file.PartialFile;
import spindrift.film.Film;
import spindrift.film.source.Selection;
import spindrift.film.timeline.Timeline;

/** The {@code camera} command, which exports the camera of a film or shot to glTF. */
@Command(
        name = "camera",
        description = "Export the camera to glTF, with a key at every frame. It needs no device.",
        footer = {
            "  spindrift camera film.groovy -o film.glb",
            "  spindrift camera film.groovy --shot landfall --fps 24 -o landfall.gltf"
        })
final class CameraCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .glb or .gltf file.")
    Path output = Path.of("");

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".glb") && !name.endsWith(".gltf")) {
            throw new BadInputException("A camera is written as glTF, so " + output + " must end in .glb or .gltf.");
        }
        Selection selection = options.load(script);
        options.files().replaces(output);
        long frames = selection.count();
        if (frames > CameraExport.MAX_FRAMES) {
            throw new BadInputException("A camera's file holds at most " + CameraExport.MAX_FRAMES + " frames, not "
                    + frames + ". Choose a --shot, or a lower --fps.");
        }
        Film film = selection.source().film();
        Timeline timeline = selection.timeline();
        CameraExport export = new CameraExport(
                "Camera", selection.frames().mapToObj(timeline::cameraAt).toList(), film.rate(), film.size());
        PartialFile.write(output, stream -> stream.write(name.endsWith(".glb") ? export.toBinary() : export.toText()));
        String summary = "Wrote " + frames + " frames of the camera to " + output
                + ". Before importing it, set the scene to " + film.rate() + " fps and " + film.size() + ".";
        return succeed(List.of(summary), keys -> {
            keys.put("frames", frames).put("fps", film.rate().perSecond()).put("zoom", export.zooms());
            keys.putArray("outputs").add(output.toString());
        });
    }
}
