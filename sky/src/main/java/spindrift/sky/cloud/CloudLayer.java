package spindrift.sky.cloud;

import java.util.Arrays;
import java.util.List;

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

    /** How many layers lie between this one and an eye, and 0 for the eye's own. */
    int distanceFrom(double eyeHeightM) {
        long below = Arrays.stream(values())
                .filter(layer -> layer.floorM > 0 && layer.floorM <= eyeHeightM)
                .count();
        return (int) Math.abs(List.of(values()).indexOf(this) - below);
    }
}
