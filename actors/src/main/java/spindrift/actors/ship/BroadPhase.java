package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import spindrift.core.math.Vec2;

/** Finds the pairs of bodies that may touch during a tick, by sweeping their bounding circles along one axis. */
final class BroadPhase {
    /** The most pairs that a body has with others of about its size. Only a heap on one spot has more. */
    private static final int MOST_PEERS = 24;

    /** Two bodies, with the lower id first. */
    record BodyPair(SweptBody first, SweptBody second) {}

    /** A circle that holds a body throughout the tick. */
    private record SweptCircle(SweptBody body, Vec2 centreM, double radiusM) {}

    private BroadPhase() {}

    /** Returns the pairs in order of their first id, and then of their second. */
    static List<BodyPair> pairs(List<SweptBody> bodies) {
        List<SweptCircle> circles = new ArrayList<>(bodies.size());
        for (SweptBody body : bodies) {
            circles.add(new SweptCircle(
                    body, body.atM(0.5), body.shape().radiusM() + body.stepM().length() / 2));
        }
        Vec2 axis = longerAxis(circles);
        circles.sort(Comparator.comparingDouble(circle -> circle.centreM.dot(axis) - circle.radiusM));
        List<BodyPair> pairs = new ArrayList<>();
        int[] peers = new int[circles.size()];
        for (int i = 0; i < circles.size(); i++) {
            SweptCircle one = circles.get(i);
            for (int j = i + 1; j < circles.size(); j++) {
                SweptCircle other = circles.get(j);
                Vec2 apartM = other.centreM.minus(one.centreM);
                double reachM = one.radiusM + other.radiusM;
                if (apartM.dot(axis) > reachM) {
                    break;
                }
                int peer = 3 * Math.min(one.radiusM, other.radiusM) > reachM ? 1 : 0;
                if (apartM.dot(apartM) < reachM * reachM && peer * Math.max(peers[i], peers[j]) < MOST_PEERS) {
                    peers[i] += peer;
                    peers[j] += peer;
                    pairs.add(
                            one.body.id() < other.body.id()
                                    ? new BodyPair(one.body, other.body)
                                    : new BodyPair(other.body, one.body));
                }
            }
        }
        pairs.sort(
                Comparator.comparingInt((BodyPair pair) -> pair.first.id()).thenComparingInt(pair -> pair.second.id()));
        return pairs;
    }

    /** Returns the axis along which the circles are more spread out. */
    private static Vec2 longerAxis(List<SweptCircle> circles) {
        double excessM = 0;
        for (int index = 0; index < circles.size(); index++) {
            Vec2 apartM = circles.get(index).centreM.minus(circles.get(index / 2).centreM);
            excessM += Math.abs(apartM.x()) - Math.abs(apartM.z());
        }
        return excessM >= 0 ? new Vec2(1, 0) : new Vec2(0, 1);
    }
}
