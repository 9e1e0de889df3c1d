package spindrift.sky.cloud;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The layers of the sky, lowest first. Clouds of one layer stand side by side, so layers can be painted in turn. */
public enum CloudLayer {
    /** Torn cloud under a storm. */
    SCUD(0),
    /** Scraps, and the shelves of storms. */
    LOW(400),
    HEAPED(880),
    /** The spread tops of storms. */
    ANVILS(5000);

    private final double floorM;

    CloudLayer(double floorM) {
        this.floorM = floorM;
    }

    /** The heights at which one layer gives way to the next. */
    public static Stream<Double> borders() {
        return Arrays.stream(values()).skip(1).map(layer -> layer.floorM);
    }

    /** How many layers lie between this one and an eye, and 0 for the eye's own. */
    int distanceFrom(double eyeHeightM) {
        long below = borders().filter(borderM -> borderM <= eyeHeightM).count();
        return (int) Math.abs(List.of(values()).indexOf(this) - below);
    }
}
