package spindrift.terrain.render;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Floats;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.terrain.scatter.ScatterInstances;

/**
 * The props of one chunk. What every frame needs of them is unpacked into flat arrays, since an island has tens of
 * thousands.
 */
final class PropGroup {
    /** The number of level directions for which the props are sorted in advance. */
    private static final int DIRECTIONS = 8;

    final ScatterInstances props;
    final Box bounds;

    /** For each member, its index in {@link #props}, its middle, its size and its draw distance. */
    final int[] members;

    private final float[] middlesM;
    final float[] sizesM;
    final float[] drawDistancesM;

    /** The greatest of those sizes. */
    final double largestM;

    private final List<Supplier<int[]>> orders;

    PropGroup(ScatterInstances props, int[] members, Box bounds) {
        this.props = props;
        this.members = members;
        this.bounds = bounds;
        middlesM = new float[3 * members.length];
        sizesM = new float[members.length];
        drawDistancesM = new float[members.length];
        for (int member = 0; member < members.length; member++) {
            int index = members[member];
            Vec3 rootM = props.rootM(index);
            middlesM[3 * member] = (float) rootM.x();
            middlesM[3 * member + 1] =
                    (float) (rootM.y() + 0.5 * props.kind(index).heightM() * props.scale(index));
            middlesM[3 * member + 2] = (float) rootM.z();
            sizesM[member] = (float) (PropLodSelector.sizeM(props.kind(index)) * props.scale(index));
            drawDistancesM[member] = (float) props.drawDistanceM(index);
        }
        largestM = members.length == 0 ? 0 : Floats.max(sizesM);
        orders = IntStream.range(0, DIRECTIONS)
                .<Supplier<int[]>>mapToObj(
                        turn -> Suppliers.memoize(() -> sortedAlong(Vec2.ofBearing(360.0 * turn / DIRECTIONS)))::get)
                .toList();
    }

    private int[] sortedAlong(Vec2 direction) {
        return IntStream.range(0, members.length)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        member -> middleM(member).flat().dot(direction)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    Vec3 middleM(int member) {
        return new Vec3(middlesM[3 * member], middlesM[3 * member + 1], middlesM[3 * member + 2]);
    }

    double rangeM(int member, Vec3 eyeM) {
        double x = middlesM[3 * member] - eyeM.x();
        double y = middlesM[3 * member + 1] - eyeM.y();
        double z = middlesM[3 * member + 2] - eyeM.z();
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns the members, about nearest first. */
    int[] orderFrom(Vec3 eyeM) {
        double bearingDeg = bounds.at(0.5, 0.5, 0.5).minus(eyeM).flat().bearingDeg();
        return orders.get(Math.floorMod(Math.round(bearingDeg * DIRECTIONS / 360), DIRECTIONS))
                .get();
    }
}
