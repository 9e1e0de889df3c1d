package spindrift.sky.cloud;

import java.util.Arrays;
import java.util.stream.Stream;

/** The cloud layers, lowest first. Clouds in one layer stand side by side, so the layers can be drawn in order. */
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

    /** Returns the heights of the boundaries between layers. */
    public static Stream<Double> borders() {
        return Arrays.stream(values()).skip(1).map(layer -> layer.floorM);
    }

    /** Returns how many layers away from an eye this one is, which is 0 for the eye's own. */
    @SuppressWarnings("EnumOrdinal") // The layers are declared in order of height.
    int distanceFrom(double eyeHeightM) {
        int own = 0;
        for (CloudLayer layer : values()) {
            own = layer.floorM <= eyeHeightM ? layer.ordinal() : own;
        }
        return Math.abs(ordinal() - own);
    }
}
