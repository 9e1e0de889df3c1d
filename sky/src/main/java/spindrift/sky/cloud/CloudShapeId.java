package spindrift.sky.cloud;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import spindrift.core.noise.Hash;

/** Identifies one shape of the {@link CloudLibrary}. */
public record CloudShapeId(CloudKind kind, int number) {
    public static final List<CloudShapeId> ALL = Arrays.stream(CloudKind.values())
            .flatMap(kind -> IntStream.range(0, kind.shapes()).mapToObj(number -> new CloudShapeId(kind, number)))
            .toList();

    long seed() {
        return Hash.of(Hash.of(0, kind.name()), number);
    }

    String name() {
        return kind.name().toLowerCase(Locale.ROOT) + number;
    }
}
