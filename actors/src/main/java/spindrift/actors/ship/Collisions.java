package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Vec2;

/** Resolves the collisions of one tick. A body that touches nothing keeps its motion exactly. */
final class Collisions {
    /** The most times that the contacts are solved, each with more bodies held by the land. */
    private static final int MOST_ROUNDS = 4;

    private Collisions() {}

    /** Returns the new motions of the bodies that touch another, by their ids. */
    static Map<Integer, PlanarMotion> resolve(List<SweptBody> bodies) {
        List<HullContact> contacts = new ArrayList<>();
        for (BroadPhase.BodyPair pair : BroadPhase.pairs(bodies)) {
            HullContact.between(pair.first(), pair.second()).ifPresent(contacts::add);
        }
        if (contacts.isEmpty()) {
            return Map.of();
        }
        Set<Integer> held = new HashSet<>();
        for (int round = 1; ; round++) {
            Map<Integer, PlanarMotion> motions = new ContactSolver(contacts, held).solve();
            boolean changed = false;
            for (SweptBody body : bodies) {
                PlanarMotion pushed = motions.get(body.id());
                if (pushed != null && body.body().keel().grounds(body.after(), pushed.atM())) {
                    changed |= held.add(body.id());
                    motions.put(body.id(), body.after().moving(0, Vec2.ZERO, 0));
                }
            }
            if (!changed || round == MOST_ROUNDS) {
                return motions;
            }
        }
    }
}
