package spindrift.terrain.flora;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * A spatial grid of the instances placed so far, which rejects overlapping ones. Trunks keep apart at every height, and
 * crowns only from crowns at their own height, so a low plant fits under a tall one.
 */
final class Stand {
    /** The least distance between crowns, as a fraction of the sum of their radii. The overlap closes the canopy. */
    private static final double CROWDING = 0.5;

    private static final double CELL_M = 5;

    /** The depth of roots, and of the buried part of a rock. */
    private static final double FOOTING_M = 1;

    private final double reachM;
    private final int side;
    private final List<Prop> props = new ArrayList<>();
    private final Map<Integer, List<Prop>> cells = new HashMap<>();

    Stand(double reachM) {
        this.reachM = reachM;
        side = (int) (2 * reachM / CELL_M) + 1;
    }

    List<Prop> props() {
        return props;
    }

    /** Adds an instance if it overlaps no other, and returns whether it was added. */
    boolean offer(Prop prop) {
        int[] claimed = cellsUnder(prop);
        for (int cell : claimed) {
            for (Prop other : cells.getOrDefault(cell, List.of())) {
                if (crownsClash(prop, other) || trunksMeet(prop, other)) {
                    return false;
                }
            }
        }
        props.add(prop);
        for (int cell : claimed) {
            cells.computeIfAbsent(cell, unused -> new ArrayList<>()).add(prop);
        }
        return true;
    }

    /** Returns whether a point lies under the middle of a tree's crown. */
    boolean shades(Vec3 pointM) {
        for (Prop prop : cells.getOrDefault(line(pointM.z()) * side + line(pointM.x()), List.of())) {
            Kind kind = prop.strain().kind();
            if (kind.isTree()
                    && prop.topM() > pointM.y() + 3
                    && prop.axisAt(prop.topM()).minus(pointM.flat()).length() < 0.8 * kind.crownM() * prop.scale()) {
                return true;
            }
        }
        return false;
    }

    private int[] cellsUnder(Prop prop) {
        Kind kind = prop.strain().kind();
        double radiusM = prop.scale() * Math.max(CROWDING * kind.crownM(), kind.trunkM());
        Vec2 foot = prop.axisAt(prop.rootM().y() - FOOTING_M);
        Vec2 top = prop.axisAt(prop.topM());
        int west = line(Math.min(foot.x(), top.x()) - radiusM);
        int north = line(Math.min(foot.z(), top.z()) - radiusM);
        int columns = line(Math.max(foot.x(), top.x()) + radiusM) - west + 1;
        int[] under = new int[columns * (line(Math.max(foot.z(), top.z()) + radiusM) - north + 1)];
        Arrays.setAll(under, index -> (north + index / columns) * side + west + index % columns);
        return under;
    }

    private int line(double positionM) {
        return (int) Scalars.clamp((positionM + reachM) / CELL_M, 0, side - 1);
    }

    private static boolean crownsClash(Prop one, Prop other) {
        Kind first = one.strain().kind();
        Kind second = other.strain().kind();
        double lowM = Math.max(
                one.rootM().y() + one.scale() * first.clearM(), other.rootM().y() + other.scale() * second.clearM());
        double highM = Math.min(one.topM(), other.topM());
        if (lowM > highM || first.isRock() || second.isRock()) {
            return false;
        }
        double firstM = one.scale() * first.crownM();
        double secondM = other.scale() * second.crownM();
        // A bush may overlap the edge of a tree's crown.
        double apartM = first.isTree() == second.isTree() ? firstM + secondM : 2 * Math.min(firstM, secondM);
        return one.axisAt(highM).minus(other.axisAt(highM)).length() < CROWDING * apartM;
    }

    private static boolean trunksMeet(Prop one, Prop other) {
        double lowM = Math.max(one.rootM().y(), other.rootM().y()) - FOOTING_M;
        double highM = Math.min(one.topM(), other.topM());
        if (lowM > highM) {
            return false;
        }
        Vec2 below = one.axisAt(lowM).minus(other.axisAt(lowM));
        Vec2 change = one.axisAt(highM).minus(other.axisAt(highM)).minus(below);
        double nearest = Scalars.clamp(-below.dot(change) / Math.max(change.dot(change), 1e-9), 0, 1);
        return below.plus(change.times(nearest)).length()
                < one.scale() * one.strain().kind().trunkM()
                        + other.scale() * other.strain().kind().trunkM();
    }
}
