package spindrift.farm.artifact;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.digest.Sha256;
import spindrift.core.error.BadInputException;
import spindrift.farm.job.JobJson;

/**
 * A hidden file beside an image sequence, which lists its frames that belong to an earlier edit of the film. An entry
 * stops applying as soon as its file is replaced.
 *
 * @param renderHash the hash of the film, settings and build that were last rendered to the sequence
 * @param outdated each file's name, with the fingerprint that it had
 */
public record SequenceRecord(int formatVersion, String renderHash, SortedMap<String, String> outdated) {
    private static final Pattern NAME = Pattern.compile("\\.spindrift-\\p{XDigit}{16}\\.sequence");

    /** Returns the record's path, given the path of the sequence's frame 0. */
    static Path fileFor(Path firstFrame) {
        byte[] name = String.valueOf(firstFrame.getFileName()).getBytes(StandardCharsets.UTF_8);
        return firstFrame.resolveSibling(".spindrift-" + Sha256.of(name).substring(0, 16) + ".sequence");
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
        List<Path> records = frames.stream()
                .map(frame -> frame.resolveSibling("."))
                .distinct()
                .flatMap(folder -> Stream.ofNullable(folder.toFile().list())
                        .flatMap(Arrays::stream)
                        .filter(NAME.asMatchPredicate())
                        .map(folder::resolve))
                .toList();
        for (Path file : records) {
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
