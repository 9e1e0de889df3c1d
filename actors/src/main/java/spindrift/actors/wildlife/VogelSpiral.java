package spindrift.actors.wildlife;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;

/** Points that fill a disc evenly, from its centre outwards (Vogel, 1979). */
final class VogelSpiral {
    private static final double GOLDEN_ANGLE_DEG = 137.50776405;

    private VogelSpiral() {}

    /** Returns one point of the spiral. Neighbours are about 1.8 apart. */
    static Vec2 point(int index) {
        return Vec2.ofBearing(index * GOLDEN_ANGLE_DEG).times(StrictMath.sqrt(index));
    }

    static Stream<Vec2> over(Vec2 middleM, double radiusM, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> middleM.plus(point(index).times(radiusM / StrictMath.sqrt(count - 1.0))));
    }
}
