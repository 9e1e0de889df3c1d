package spindrift.terrain.render;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.scatter.ScatterKind;

/**
 * The props of one chunk. What every frame needs of them is unpacked into flat arrays, since an island has tens of
 * thousands.
 */
final class PropGroup {
    /** The number of level directions for which the props are sorted in advance. */
    private static final int DIRECTIONS = 8;

    /** Plants with a shorter draw distance are too small or too hidden to have a shadow or a reflection. */
    static final double PROMINENT_REACH_M = 620;

    /** The props, largest first. */
    final ScatterInstances props;

    final Box bounds;

    /** For each prop, its middle, its kind, its size and its draw distance. */
    private final float[] middlesM;

    final ScatterKind[] kinds;
    final float[] sizesM;
    final float[] drawDistancesM;

    /** The props that have a reflection of their own when they are large enough, largest first. */
    final int[] prominent;

    private final List<Supplier<int[]>> orders;

    /** Copies some of a list's props, so that they lie together in memory. */
    PropGroup(ScatterInstances all, int[] members, Box bounds) {
        this.bounds = bounds;
        props = all.select(Arrays.stream(members)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -sizeM(all, index)))
                .mapToInt(Integer::intValue)
                .toArray());
        middlesM = new float[3 * members.length];
        kinds = IntStream.range(0, members.length).mapToObj(props::kind).toArray(ScatterKind[]::new);
        sizesM = new float[members.length];
        drawDistancesM = new float[members.length];
        for (int index = 0; index < members.length; index++) {
            Vec3 rootM = props.rootM(index);
            middlesM[3 * index] = (float) rootM.x();
            middlesM[3 * index + 1] =
                    (float) (rootM.y() + 0.5 * props.kind(index).heightM() * props.scale(index));
            middlesM[3 * index + 2] = (float) rootM.z();
            sizesM[index] = (float) sizeM(props, index);
            drawDistancesM[index] = (float) props.drawDistanceM(index);
        }
        prominent = IntStream.range(0, members.length)
                .filter(index -> props.kind(index).isRock() || props.drawDistanceM(index) > PROMINENT_REACH_M)
                .toArray();
        orders = IntStream.range(0, DIRECTIONS)
                .<Supplier<int[]>>mapToObj(
                        turn -> Suppliers.memoize(() -> sortedAlong(Vec2.ofBearing(360.0 * turn / DIRECTIONS)))::get)
                .toList();
    }

    private static double sizeM(ScatterInstances props, int index) {
        return PropLodSelector.sizeM(props.kind(index)) * props.scale(index);
    }

    private int[] sortedAlong(Vec2 direction) {
        return IntStream.range(0, props.count())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        index -> middleM(index).flat().dot(direction)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    Vec3 middleM(int index) {
        return new Vec3(middlesM[3 * index], middlesM[3 * index + 1], middlesM[3 * index + 2]);
    }

    double rangeM(int index, Vec3 eyeM) {
        double x = middlesM[3 * index] - eyeM.x();
        double y = middlesM[3 * index + 1] - eyeM.y();
        double z = middlesM[3 * index + 2] - eyeM.z();
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns the props, about nearest first. */
    int[] orderFrom(Vec3 eyeM) {
        double bearingDeg = bounds.at(0.5, 0.5, 0.5).minus(eyeM).flat().bearingDeg();
        return orders.get(Math.floorMod(Math.round(bearingDeg * DIRECTIONS / 360), DIRECTIONS))
                .get();
    }
}
