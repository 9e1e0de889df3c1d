package spindrift.sky.cloud;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import spindrift.core.math.ShadowDirection;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.Sun;

/** A direction that cloud lighting is baked for, on a grid of half-hour steps along and across the sun's path. */
public record BakedLightDirection(int along, int poleward) {
    /** The most grid directions that are blended for one light direction. */
    public static final int SLOTS = 3;

    private static final int PER_TURN = 48;
    private static final int SHADOW_DIRECTIONS_PER_TURN = 720;

    /** Rounding to this keeps a direction on the sun's path from needing bakes beside the path. */
    private static final double PRECISION = 0x1p-24;

    /** A grid direction, and its weight in a blend. */
    public record Weighted(BakedLightDirection direction, double weight) {}

    /** Returns the corners of the grid triangle that contains a unit vector, omitting those of zero weight. */
    public static List<Weighted> around(Vec3 direction) {
        return around(direction, PER_TURN);
    }

    /** Returns such corners on the finer grid for terrain shadows, which has a step of two minutes. */
    public static List<ShadowDirection> shadowDirectionsAround(Vec3 direction) {
        return around(direction, SHADOW_DIRECTIONS_PER_TURN).stream()
                .map(corner ->
                        new ShadowDirection(corner.direction.direction(SHADOW_DIRECTIONS_PER_TURN), corner.weight))
                .toList();
    }

    private static List<Weighted> around(Vec3 direction, int perTurn) {
        double x = Math.rint(perTurn * Sun.turnsOf(direction) / PRECISION) * PRECISION;
        double y = Math.rint(perTurn * Sun.polewardOf(direction) / PRECISION) * PRECISION;
        BiFunction<Integer, Integer, BakedLightDirection> of =
                (along, poleward) -> new BakedLightDirection(Math.floorMod(along, perTurn), poleward);
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double right = x - column;
        double up = y - row;
        return Stream.of(
                        new Weighted(of.apply(column, row), 1 - Math.max(right, up)),
                        new Weighted(
                                right > up ? of.apply(column + 1, row) : of.apply(column, row + 1),
                                Math.abs(right - up)),
                        new Weighted(of.apply(column + 1, row + 1), Math.min(right, up)))
                .filter(corner -> corner.weight > 0)
                .toList();
    }

    /** Returns its storage slot. A triangle's corners have different slots, so the next triangle replaces only one. */
    public int slot() {
        return Math.floorMod(along + poleward, SLOTS);
    }

    Vec3 direction() {
        return direction(PER_TURN);
    }

    private Vec3 direction(int perTurn) {
        return Sun.direction((double) along / perTurn, (double) poleward / perTurn);
    }

    String name() {
        return "sun" + along + "_" + poleward;
    }
}
