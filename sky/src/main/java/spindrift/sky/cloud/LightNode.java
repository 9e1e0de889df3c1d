package spindrift.sky.cloud;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import spindrift.engine.math.Beam;
import spindrift.engine.math.Vec3;
import spindrift.sky.atmosphere.Sun;

/**
 * One of the fixed directions that light is baked for. They lie half an hour apart along the sun's path, and as far apart
 * across it.
 */
public record LightNode(int along, int poleward) {
    /** A direction takes its light from at most this many. */
    public static final int SLOTS = 3;

    private static final int PER_TURN = 48;
    private static final int BEAMS_PER_TURN = 720;

    /** Rounding to this keeps a direction that is on the sun's path from asking for nodes beside it. */
    private static final double PRECISION = 0x1p-24;

    /** A node, and its share of some direction's light. */
    public record Share(LightNode node, double weight) {}

    /** The corners of the grid's triangle that holds a unit vector, without those that have no share. */
    public static List<Share> around(Vec3 direction) {
        return around(direction, PER_TURN);
    }

    /** The same, on a grid whose directions are two minutes of the sun's path apart. Shadows of land need that. */
    public static List<Beam> beamsAround(Vec3 direction) {
        return around(direction, BEAMS_PER_TURN).stream()
                .map(share -> new Beam(share.node.direction(BEAMS_PER_TURN), share.weight))
                .toList();
    }

    private static List<Share> around(Vec3 direction, int perTurn) {
        double x = Math.rint(perTurn * Sun.turnsOf(direction) / PRECISION) * PRECISION;
        double y = Math.rint(perTurn * Sun.polewardOf(direction) / PRECISION) * PRECISION;
        BiFunction<Integer, Integer, LightNode> of =
                (along, poleward) -> new LightNode(Math.floorMod(along, perTurn), poleward);
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double right = x - column;
        double up = y - row;
        return Stream.of(
                        new Share(of.apply(column, row), 1 - Math.max(right, up)),
                        new Share(
                                right > up ? of.apply(column + 1, row) : of.apply(column, row + 1),
                                Math.abs(right - up)),
                        new Share(of.apply(column + 1, row + 1), Math.min(right, up)))
                .filter(share -> share.weight > 0)
                .toList();
    }

    /** The corners of any triangle have different slots, so moving on to the next replaces only one. */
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
