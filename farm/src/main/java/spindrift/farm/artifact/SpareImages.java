package spindrift.farm.artifact;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import spindrift.core.file.PartialFile;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.FileNames;
import spindrift.farm.job.RenderJob;

/** Hidden hard links that preserve finished images, even across runs, while other frames take their names. */
public record SpareImages(RenderJob job, OutputPattern output) {
    private static final String SUFFIX = ".moving";

    /** Distinguishes this output's links from those of other outputs in the same folder. */
    private String prefix() {
        Path first = output.resolve(job.script().name(), "{shot}", 0);
        return ".spindrift-" + FileNames.hashOf(String.valueOf(first.getFileName())) + "-";
    }

    /** Returns the existing links, in the folders that hold the output's files. */
    public List<Path> list() {
        String names = Pattern.quote(prefix()) + "\\p{XDigit}{64}" + Pattern.quote(SUFFIX);
        return FileNames.beside(output.existing(job.script().name()), names);
    }

    /** Links an image, and returns the link's path. */
    public Path keep(Path image, String fingerprint) {
        Path spare = image.resolveSibling(prefix() + fingerprint + SUFFIX);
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
                .filter(spare -> ArtifactMetadata.fingerprintOf(spare).stream().allMatch(unwanted))
                .forEach(spare -> spare.toFile().delete());
    }
}
