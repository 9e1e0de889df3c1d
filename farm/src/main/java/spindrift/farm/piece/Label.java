package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.file.Seal;
import spindrift.farm.job.Stored;

/**
 * The metadata that an artifact carries inside its {@link Seal}.
 *
 * @param fingerprint the hash of all that its content depends on
 * @param frames in playing order
 */
public record Label(int formatVersion, String fingerprint, List<Pixels> frames) {
    public static Label of(String fingerprint, List<Pixels> frames) {
        return new Label(Stored.FORMAT_VERSION, fingerprint, frames);
    }

    /** Reads a file's metadata without verifying its checksum. */
    public static Optional<Label> claimed(Seal seal, Path file) {
        return seal.claimed(file).flatMap(note -> Stored.parse(note, Label.class));
    }

    /** Returns the fingerprint in a PNG or EXR file, without verifying its checksum. */
    public static Optional<String> fingerprintOf(Path picture) {
        return claimed(Seal.PNG, picture).or(() -> claimed(Seal.EXR, picture)).map(Label::fingerprint);
    }

    /** Returns a file's metadata if the file is intact and has this fingerprint. */
    public static Optional<Label> current(Seal seal, Path file, String fingerprint) {
        return claimed(seal, file)
                .filter(label -> label.fingerprint.equals(fingerprint))
                .filter(label ->
                        seal.verified(file).filter(label.note()::equals).isPresent());
    }

    public String note() {
        return Stored.text(this);
    }
}
