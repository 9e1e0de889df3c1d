package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** A convex polygon on the sea, clockwise from above. It finds overlaps by the separating axis test. */
record ConvexOutline(List<Vec2> cornersM) {
    /** A second point of contact counts if it is this close to touching, so that flat sides rest on two. */
    private static final double NEARLY_TOUCHING_M = 0.01;

    /**
     * How two outlines overlap.
     *
     * @param normal the direction in which the second leaves the first soonest
     * @param depthM how far it must move to do so
     * @param pointsM the one or two points of contact
     */
    record Overlap(Vec2 normal, double depthM, List<Vec2> pointsM) {}

    /** One of the outline's edges, and how far another outline reaches inside it. */
    private record Edge(Leg line, Vec2 outwards, double depthM) {}

    Optional<Overlap> overlap(ConvexOutline other) {
        Edge own = shallowestEdge(other);
        if (own.depthM <= 0) {
            return Optional.empty();
        }
        Edge theirs = other.shallowestEdge(this);
        if (theirs.depthM <= 0) {
            return Optional.empty();
        }
        return Optional.of(
                own.depthM <= theirs.depthM
                        ? new Overlap(own.outwards, own.depthM, other.pointsInside(own))
                        : new Overlap(theirs.outwards.times(-1), theirs.depthM, pointsInside(theirs)));
    }

    /** Returns the edge that another outline reaches least far inside, or the first that it is wholly outside. */
    private Edge shallowestEdge(ConvexOutline other) {
        Edge best = edge(0, other);
        for (int index = 1; index < cornersM.size() && best.depthM > 0; index++) {
            Edge edge = edge(index, other);
            best = edge.depthM < best.depthM ? edge : best;
        }
        return best;
    }

    private Edge edge(int index, ConvexOutline other) {
        Leg line = line(index);
        Vec2 outwards = line.direction().turnedLeft();
        double depthM = Double.NEGATIVE_INFINITY;
        for (Vec2 corner : other.cornersM) {
            depthM = Math.max(depthM, line.fromM().minus(corner).dot(outwards));
        }
        return new Edge(line, outwards, depthM);
    }

    private Leg line(int index) {
        return new Leg(cornersM.get(index), cornersM.get((index + 1) % cornersM.size()));
    }

    /** Clips the edge that faces another outline's edge to that one's length, and returns its ends that touch it. */
    private List<Vec2> pointsInside(Edge edge) {
        Leg facing = line(0);
        for (int index = 1; index < cornersM.size(); index++) {
            Leg line = line(index);
            facing = line.direction().dot(edge.line.direction())
                            < facing.direction().dot(edge.line.direction())
                    ? line
                    : facing;
        }
        Vec2 firstM = clipped(facing.fromM(), facing.toM(), edge.line);
        Vec2 secondM = clipped(facing.toM(), facing.fromM(), edge.line);
        double firstOutM = firstM.minus(edge.line.fromM()).dot(edge.outwards);
        double secondOutM = secondM.minus(edge.line.fromM()).dot(edge.outwards);
        if (Math.max(firstOutM, secondOutM) < NEARLY_TOUCHING_M) {
            return List.of(firstM, secondM);
        }
        return List.of(firstOutM < secondOutM ? firstM : secondM);
    }

    /** Moves one end of a segment towards the other, until it is abreast of some part of a line. */
    private static Vec2 clipped(Vec2 endM, Vec2 otherEndM, Leg line) {
        double alongM = line.alongM(endM);
        double excessM = alongM - Scalars.clamp(alongM, 0, line.lengthM());
        if (excessM == 0) {
            return endM;
        }
        double share = Scalars.clamp(excessM / (alongM - line.alongM(otherEndM)), 0, 1);
        return endM.plus(otherEndM.minus(endM).times(share));
    }
}
