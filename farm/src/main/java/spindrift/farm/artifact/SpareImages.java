package spindrift.farm.artifact;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.FileNames;
import spindrift.farm.job.RenderJob;

/**
 * Hidden hard links to an output's finished images, which preserve them while other frames take their file names. They
 * outlast the run, so a later one finds them.
 */
public final class SpareImages {
    private static final String SUFFIX = ".moving";

    private final OutputPattern output;
    private final String script;

    /** Distinguishes this output's links from those of other outputs in the same folder. */
    private final String prefix;

    public SpareImages(RenderJob job, OutputPattern output) {
        this.output = output;
        script = job.script().name();
        prefix = ".spindrift-"
                + FileNames.hashOf(
                        String.valueOf(output.resolve(script, "{shot}", 0).getFileName())) + "-";
    }

    /** Returns the existing links, in the folders that hold the output's files. */
    public List<Path> list() {
        return FileNames.beside(
                output.existing(script), Pattern.quote(prefix) + "\\p{XDigit}{64}" + Pattern.quote(SUFFIX));
    }

    /** Links an image, and returns the link's path. */
    public Path keep(Path image, String fingerprint) {
        Path spare = image.resolveSibling(prefix + fingerprint + SUFFIX);
        if (ArtifactMetadata.readIfCurrent(output.image().orElseThrow().trailer(), spare, fingerprint)
                .isPresent()) {
            return spare;
        }
        try {
            Files.createLink(spare, image.toRealPath());
        } catch (IOException | UnsupportedOperationException e) {
            // Not every file system has links.
            PartialFile.copy(image, spare);
        }
        return spare;
    }

    /** Deletes the links whose fingerprints match a predicate. */
    public void delete(Predicate<String> unwanted) {
        list().stream()
                .filter(spare -> ArtifactMetadata.fingerprintOf(spare)
                        .map(unwanted::test)
                        .orElse(true))
                .forEach(spare -> spare.toFile().delete());
    }
}
