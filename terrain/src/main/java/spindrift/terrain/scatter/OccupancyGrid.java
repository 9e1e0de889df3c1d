package spindrift.terrain.scatter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * A spatial grid of the instances placed so far, which rejects overlapping ones. Trunks keep apart at every height, and
 * crowns only from crowns at their own height, so a low plant fits under a tall one.
 */
final class OccupancyGrid {
    /** The least distance between crowns, as a fraction of the sum of their radii. The overlap closes the canopy. */
    private static final double CROWN_SPACING = 0.5;

    private static final double CELL_M = 5;

    /** The depth of roots, and of the buried part of a rock. */
    private static final double FOOTING_M = 1;

    private final double reachM;
    private final int side;
    private final List<ScatterInstance> instances = new ArrayList<>();
    private final Map<Integer, List<ScatterInstance>> cells = new HashMap<>();

    OccupancyGrid(double reachM) {
        this.reachM = reachM;
        side = (int) (2 * reachM / CELL_M) + 1;
    }

    List<ScatterInstance> instances() {
        return instances;
    }

    /** Adds an instance if it overlaps no other, and returns whether it was added. */
    boolean tryAdd(ScatterInstance instance) {
        int[] claimed = cellsUnder(instance);
        for (int cell : claimed) {
            for (ScatterInstance other : cells.getOrDefault(cell, List.of())) {
                if (crownsOverlap(instance, other) || trunksOverlap(instance, other)) {
                    return false;
                }
            }
        }
        instances.add(instance);
        for (int cell : claimed) {
            cells.computeIfAbsent(cell, unused -> new ArrayList<>()).add(instance);
        }
        return true;
    }

    /** Returns whether a point lies under the middle of a tree's crown. */
    boolean shades(Vec3 pointM) {
        for (ScatterInstance instance :
                cells.getOrDefault(cellIndex(pointM.z()) * side + cellIndex(pointM.x()), List.of())) {
            ScatterKind kind = instance.variant().kind();
            if (kind.isTree()
                    && instance.topM() > pointM.y() + 3
                    && instance.axisAt(instance.topM()).distanceTo(pointM.flat())
                            < 0.8 * kind.crownM() * instance.scale()) {
                return true;
            }
        }
        return false;
    }

    private int[] cellsUnder(ScatterInstance instance) {
        ScatterKind kind = instance.variant().kind();
        double radiusM = instance.scale() * Math.max(CROWN_SPACING * kind.crownM(), kind.trunkM());
        Vec2 foot = instance.axisAt(instance.rootM().y() - FOOTING_M);
        Vec2 top = instance.axisAt(instance.topM());
        int west = cellIndex(Math.min(foot.x(), top.x()) - radiusM);
        int north = cellIndex(Math.min(foot.z(), top.z()) - radiusM);
        int columns = cellIndex(Math.max(foot.x(), top.x()) + radiusM) - west + 1;
        int[] under = new int[columns * (cellIndex(Math.max(foot.z(), top.z()) + radiusM) - north + 1)];
        Arrays.setAll(under, index -> (north + index / columns) * side + west + index % columns);
        return under;
    }

    private int cellIndex(double positionM) {
        return (int) Scalars.clamp((positionM + reachM) / CELL_M, 0, side - 1);
    }

    private static boolean crownsOverlap(ScatterInstance one, ScatterInstance other) {
        ScatterKind first = one.variant().kind();
        ScatterKind second = other.variant().kind();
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
        return one.axisAt(highM).distanceTo(other.axisAt(highM)) < CROWN_SPACING * apartM;
    }

    private static boolean trunksOverlap(ScatterInstance one, ScatterInstance other) {
        double lowM = Math.max(one.rootM().y(), other.rootM().y()) - FOOTING_M;
        double highM = Math.min(one.topM(), other.topM());
        if (lowM > highM) {
            return false;
        }
        Vec2 below = one.axisAt(lowM).minus(other.axisAt(lowM));
        Vec2 change = one.axisAt(highM).minus(other.axisAt(highM)).minus(below);
        double nearest = Scalars.clamp(-below.dot(change) / Math.max(change.dot(change), 1e-9), 0, 1);
        return below.plus(change.times(nearest)).length()
                < one.scale() * one.variant().kind().trunkM()
                        + other.scale() * other.variant().kind().trunkM();
    }
}
