package spindrift.studio.scout;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.Frame;
import spindrift.encoder.file.PngLayout;
import spindrift.encoder.image.PngWriter;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;
import spindrift.world.state.WorldState;

/** One scout result, with the paths of its thumbnail and script. */
public record ScoutResult(ScoutMatch match, Path script, Optional<Path> thumbnail) {
    /**
     * Writes a match's script into a folder, named after everything that its text depends on. An edited script or a
     * foreign thumbnail of that name is kept, and the new name gets a number.
     */
    public static ScoutResult write(Path folder, long seed, ScoutMatch match) {
        byte[] text = ScoutScript.scriptOf(seed, match).getBytes(StandardCharsets.UTF_8);
        String stem = ScoutScript.nameOf(match) + "-day" + match.moment().day() + "-"
                + match.moment().clock().replace(":", "");
        Path script = folder.resolve(stem + ".groovy");
        for (int copy = 2; holdsOther(script, text) || hasOtherThumbnail(script); copy++) {
            script = folder.resolve(stem + "-" + copy + ".groovy");
        }
        PartialFile.write(script, stream -> stream.write(text));
        return new ScoutResult(match, script, Optional.empty());
    }

    private static boolean holdsOther(Path file, byte[] text) {
        try {
            return Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), text);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    private static boolean hasOtherThumbnail(Path script) {
        Path thumbnailFile = thumbnailOf(script);
        return Files.exists(thumbnailFile) && !PngLayout.isOurs(thumbnailFile);
    }

    private static Path thumbnailOf(Path script) {
        return script.resolveSibling(String.valueOf(script.getFileName()).replaceFirst("groovy$", "png"));
    }

    /** Renders the script's middle frame as a thumbnail beside it, so the image shows what the script gives. */
    public ScoutResult withThumbnail(Function<WorldState, Frame> renderer) {
        WorldSource source = new WorldSource(ScriptLoader.load(script, Overrides.NONE));
        Path thumbnailFile = thumbnailOf(script);
        WorldState middle = source.stateAt(source.timeline().frameCount() / 2);
        PngWriter.write(thumbnailFile, renderer.apply(middle));
        return new ScoutResult(match, script, Optional.of(thumbnailFile));
    }
}
