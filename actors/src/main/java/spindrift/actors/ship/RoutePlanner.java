package spindrift.actors.ship;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;
import spindrift.core.task.Cancellation;

/** Finds a way between two points round land and shoals, by A* on a {@link DepthGrid}, and straightens it. */
final class RoutePlanner {
    /** The distances from shoals that a route keeps where it can, in hull lengths: to turn in, or to tack in. */
    private static final double TURNING_ROOM = 3;

    private static final double TACKING_ROOM = 4.5;

    /** The extra cost of a metre with no sea room. It falls to 0 with all the room that is wanted. */
    private static final double CROWDING_COST = 4;

    /** How far a route may stray beyond its ends. */
    private static final double DETOUR_M = 4000;

    /** The weight of the distance still to go. Above 1, the search is quicker and the route a little longer. */
    private static final double GREED = 1.2;

    private static final int MOST_STEPS = 200_000;

    /** A cell that a search has reached, with the cost of the way to it, and the estimated cost of the whole route. */
    private record SearchNode(int cell, double cost, double estimate, Optional<SearchNode> previous) {}

    /** A search from one end of the route to the other. */
    private final class Search {
        private final int target;
        private final Map<Integer, Double> costs = new HashMap<>();
        private final BitSet closed = new BitSet();
        private final PriorityQueue<SearchNode> open = new PriorityQueue<>(
                Comparator.comparingDouble(SearchNode::estimate).thenComparingInt(SearchNode::cell));

        Search(Vec2 sourceM, Vec2 targetM) {
            target = grid.cellAt(targetM);
            open.add(new SearchNode(grid.cellAt(sourceM), 0, 0, Optional.empty()));
        }

        /** Expands the best open cell, and returns it if it is the target. */
        Optional<SearchNode> step() {
            SearchNode node = open.remove();
            if (node.cell == target) {
                return Optional.of(node);
            }
            if (!closed.get(node.cell)) {
                closed.set(node.cell);
                for (int south = -1; south <= 1; south++) {
                    for (int east = -1; east <= 1; east++) {
                        visit(node, grid.offset(node.cell, east, south), Math.sqrt(east * east + south * south));
                    }
                }
            }
            return Optional.empty();
        }

        private void visit(SearchNode from, int cell, double cells) {
            double cost =
                    closed.get(cell) ? Double.POSITIVE_INFINITY : from.cost + cells * grid.cellM() * costPerM(cell);
            if (cost < costs.getOrDefault(cell, Double.POSITIVE_INFINITY)) {
                costs.put(cell, cost);
                double estimate = cost + GREED * grid.centreM(cell).distanceTo(grid.centreM(target));
                open.add(new SearchNode(cell, cost, estimate, Optional.of(from)));
            }
        }
    }

    private final Keel keel;
    private final Leg direct;
    private final DepthGrid grid;
    private final double wantedRoomM;
    private final double leastRoomM;

    RoutePlanner(Keel keel, Leg direct) {
        this.keel = keel;
        this.direct = direct;
        ScaledHull body = keel.body();
        wantedRoomM = (body.hasSails() ? TACKING_ROOM : TURNING_ROOM) * body.lengthM();
        grid = new DepthGrid(keel, direct.pointM(direct.lengthM() / 2), direct.lengthM() / 2 + DETOUR_M, wantedRoomM);
        leastRoomM = Math.max(0.99 * body.lengthM(), 1.5 * grid.cellM());
    }

    /** Returns the route's corners and its end, or nothing if there is no way. */
    Optional<List<Vec2>> plan() {
        if (cost(direct) <= 1.0001 * direct.lengthM()) {
            return Optional.of(List.of(direct.toM()));
        }
        // The search from an enclosed end fails quickly, where the other would cover the whole sea.
        Search outwards = new Search(direct.fromM(), direct.toM());
        Search back = new Search(direct.toM(), direct.fromM());
        for (int step = 0; step < MOST_STEPS && !outwards.open.isEmpty() && !back.open.isEmpty(); step++) {
            Cancellation.check();
            Optional<List<Vec2>> found = outwards.step().map(node -> Lists.reverse(pointsBefore(node)));
            found = found.or(() -> back.step().map(this::pointsBefore));
            if (found.isPresent()) {
                return found.map(this::straightened);
            }
        }
        return Optional.empty();
    }

    private List<Vec2> pointsBefore(SearchNode last) {
        return Stream.iterate(Optional.of(last), Optional::isPresent, node -> node.flatMap(SearchNode::previous))
                .map(node -> grid.centreM(node.orElseThrow().cell))
                .toList();
    }

    /** Replaces each run of cells by a straight leg, for as long as that costs no more. */
    private List<Vec2> straightened(List<Vec2> centresM) {
        List<Vec2> cornersM = new ArrayList<>();
        Vec2 cornerM = direct.fromM();
        double legCost = 0;
        for (int index = 1; index < centresM.size() - 1; index++) {
            Vec2 pointM = centresM.get(index);
            Vec2 nextM = index + 2 == centresM.size() ? direct.toM() : centresM.get(index + 1);
            legCost = index == 1 ? cost(new Leg(cornerM, pointM)) : legCost;
            double stepCost = cost(new Leg(pointM, nextM));
            double shortcutCost = cost(new Leg(cornerM, nextM));
            if (shortcutCost < legCost + stepCost + grid.cellM() / 4) {
                legCost = shortcutCost;
            } else {
                cornersM.add(pointM);
                cornerM = pointM;
                legCost = stepCost;
            }
        }
        cornersM.add(direct.toM());
        return cornersM;
    }

    private double cost(Leg leg) {
        int steps = (int) Math.ceil(2 * leg.lengthM() / grid.cellM());
        double cost = 0;
        for (int step = 0; step < steps && Double.isFinite(cost); step++) {
            double stepM = leg.lengthM() / steps;
            cost += stepM * costPerM(grid.cellAt(leg.pointM((step + 0.5) * stepM)));
        }
        return cost;
    }

    /** Returns a cell's cost, which is infinite too close to a shoal. Near the route's ends she may lie closer. */
    private double costPerM(int cell) {
        double roomM = grid.seaRoomM(cell);
        if (roomM < leastRoomM) {
            Vec2 centreM = grid.centreM(cell);
            double fromEndM = Math.min(centreM.distanceTo(direct.fromM()), centreM.distanceTo(direct.toM()));
            boolean passable = roomM > 0
                    ? fromEndM < 3 * leastRoomM
                    : fromEndM < 0.75 * grid.cellM()
                            || (fromEndM < leastRoomM
                                    && keel.clearanceM(centreM) > keel.body().safeClearanceM());
            if (!passable) {
                return Double.POSITIVE_INFINITY;
            }
        }
        double lack = Math.max(1 - roomM / wantedRoomM, 0);
        return 1 + CROWDING_COST * lack * lack;
    }
}
