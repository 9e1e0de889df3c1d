package spindrift.sky.cloud;

import java.util.Locale;
import spindrift.core.noise.Hash;

/** Identifies one shape of the {@link CloudLibrary}. */
public record CloudShapeId(CloudKind kind, int number) {
    long seed() {
        return Hash.of(Hash.of(0, kind.name()), number);
    }

    String name() {
        return kind.name().toLowerCase(Locale.ROOT) + number;
    }
}
