package spindrift.farm.artifact;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.file.ChecksumTrailer;
import spindrift.farm.job.JobJson;

/**
 * The metadata that an artifact carries inside its {@link ChecksumTrailer}.
 *
 * @param fingerprint the hash of all that its content depends on
 * @param frames in playing order
 */
public record ArtifactMetadata(int formatVersion, String fingerprint, List<PixelSummary> frames) {
    /** Returns the JSON of an artifact's metadata. */
    public static String json(String fingerprint, List<PixelSummary> frames) {
        return JobJson.text(new ArtifactMetadata(JobJson.FORMAT_VERSION, fingerprint, frames));
    }

    /** Reads a file's metadata without verifying its checksum. */
    public static Optional<ArtifactMetadata> readUnverified(ChecksumTrailer trailer, Path file) {
        return trailer.readNote(file).flatMap(note -> JobJson.parse(note, ArtifactMetadata.class));
    }

    /** Returns the fingerprint in a PNG or EXR file, without verifying its checksum. */
    public static Optional<String> fingerprintOf(Path image) {
        return readUnverified(ChecksumTrailer.PNG, image)
                .or(() -> readUnverified(ChecksumTrailer.EXR, image))
                .map(ArtifactMetadata::fingerprint);
    }

    /** Returns a file's metadata if the file is intact and has this fingerprint. */
    public static Optional<ArtifactMetadata> readIfCurrent(ChecksumTrailer trailer, Path file, String fingerprint) {
        return readUnverified(trailer, file)
                .filter(metadata -> metadata.fingerprint.equals(fingerprint))
                .filter(metadata -> trailer.readVerifiedNote(file).equals(Optional.of(JobJson.text(metadata))));
    }
}
