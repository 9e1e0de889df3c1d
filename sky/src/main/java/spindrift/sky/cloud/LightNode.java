package spindrift.sky.cloud;

import java.util.List;
import java.util.stream.Stream;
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

    /** Rounding to this keeps a direction that is on the sun's path from asking for nodes beside it. */
    private static final double PRECISION = 0x1p-24;

    /** A node, and its share of some direction's light. */
    public record Share(LightNode node, double weight) {}

    /** The corners of the grid's triangle that holds a unit vector, without those that have no share. */
    public static List<Share> around(Vec3 direction) {
        double x = Math.rint(PER_TURN * Sun.turnsOf(direction) / PRECISION) * PRECISION;
        double y = Math.rint(PER_TURN * Sun.polewardOf(direction) / PRECISION) * PRECISION;
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double right = x - column;
        double up = y - row;
        return Stream.of(
                        new Share(of(column, row), 1 - Math.max(right, up)),
                        new Share(right > up ? of(column + 1, row) : of(column, row + 1), Math.abs(right - up)),
                        new Share(of(column + 1, row + 1), Math.min(right, up)))
                .filter(share -> share.weight > 0)
                .toList();
    }

    private static LightNode of(int along, int poleward) {
        return new LightNode(Math.floorMod(along, PER_TURN), poleward);
    }

    /** The corners of any triangle have different slots, so moving on to the next replaces only one. */
    public int slot() {
        return Math.floorMod(along + poleward, SLOTS);
    }

    Vec3 direction() {
        return Sun.direction((double) along / PER_TURN, (double) poleward / PER_TURN);
    }

    String name() {
        return "sun" + along + "_" + poleward;
    }
}
