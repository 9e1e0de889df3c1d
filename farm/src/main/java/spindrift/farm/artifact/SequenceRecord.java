package spindrift.farm.artifact;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import spindrift.core.error.BadInputException;
import spindrift.farm.job.FileNames;
import spindrift.farm.job.JobJson;

/**
 * A hidden file beside an image sequence, which lists its frames that belong to an earlier edit of the film. An entry
 * stops applying as soon as its file is replaced.
 *
 * @param renderHash the hash of the film, settings and build that were last rendered to the sequence
 * @param outdated each file's name, with the fingerprint that it had
 */
public record SequenceRecord(int formatVersion, String renderHash, SortedMap<String, String> outdated) {
    private static final String NAME = "\\.spindrift-\\p{XDigit}{16}\\.sequence";

    /** Returns the record's path, given the path of the sequence's frame 0. */
    static Path fileFor(Path firstFrame) {
        return firstFrame.resolveSibling(
                ".spindrift-" + FileNames.hashOf(String.valueOf(firstFrame.getFileName())) + ".sequence");
    }

    static Optional<SequenceRecord> read(Path file) {
        return JobJson.read(file, SequenceRecord.class);
    }

    boolean lists(Path frame) {
        String fingerprint = outdated.get(String.valueOf(frame.getFileName()));
        return fingerprint != null && ArtifactMetadata.fingerprintOf(frame).equals(Optional.of(fingerprint));
    }

    /** Throws {@link BadInputException} if any of these frames is left from an earlier edit. */
    public static void refuseOutdated(List<Path> frames) {
        for (Path file : FileNames.beside(frames, NAME)) {
            List<Path> old = read(file).stream()
                    .flatMap(found -> frames.stream().filter(found::lists))
                    .toList();
            if (!old.isEmpty()) {
                throw new BadInputException(describe(old) + " Delete or render again what is outdated, or choose the"
                        + " other frames with --frames. To encode a mixture on purpose, delete " + file.normalize()
                        + ".");
            }
        }
    }

    static String describe(List<Path> frames) {
        return frames.get(0) + (frames.size() > 1 ? " and " + (frames.size() - 1) + " more are" : " is")
                + " from an earlier render, and not part of this film.";
    }
}
