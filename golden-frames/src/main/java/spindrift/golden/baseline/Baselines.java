package spindrift.golden.baseline;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;

/** A folder of baselines. */
public record Baselines(Path folder) {
    private static final int FORMAT_VERSION = 1;

    private record Sidecar(int formatVersion, Provenance provenance) {
        Sidecar {
            Objects.requireNonNull(provenance, "provenance");
        }
    }

    public Path picture(GoldenId id) {
        return id.file(folder, ".png");
    }

    /** Empty for a picture that was put there by hand, or whose record is damaged: the picture alone decides a check. */
    public Optional<Provenance> provenance(GoldenId id) {
        try {
            return Optional.of(StoredJson.read(id.file(folder, ".json"), Sidecar.class, FORMAT_VERSION, "")
                    .provenance());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Returns false, and leaves the files alone, if the baseline has these pixels and a record already. */
    public boolean store(GoldenId id, Frame frame, Provenance provenance) {
        if (holds(id, frame) && provenance(id).isPresent()) {
            return false;
        }
        PngWriter.write(picture(id), frame);
        StoredJson.write(id.file(folder, ".json"), new Sidecar(FORMAT_VERSION, provenance));
        return true;
    }

    private boolean holds(GoldenId id, Frame frame) {
        try {
            Frame stored = PngReader.read(picture(id));
            return stored.size().equals(frame.size()) && Arrays.equals(stored.rgb(), frame.rgb());
        } catch (BadInputException e) {
            return false;
        }
    }
}
