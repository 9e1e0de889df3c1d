package spindrift.actors.combat;

import java.util.List;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;

/**
 * What the rules know of one floating body, apart from its state.
 *
 * @param scale its size, as a multiple of the standard hull's
 * @param masts the masts that a ball can strike. A user's model has none
 * @param ghost whether balls pass through it, and it fires none
 * @param floods false for a replay of poses, which nothing may move
 */
public record Combatant(
        String name,
        Hull hull,
        double scale,
        DeckPlan deck,
        List<DeckPlan.MastLine> masts,
        Armament armament,
        boolean ghost,
        boolean floods) {
    double lengthM() {
        return scale * hull.lengthM();
    }

    /** Returns the height of its deck amidships, at the standard size. */
    double freeboardM() {
        return Math.max(deck.deckHeightM(0, 0), 0.25 * hull.beamM());
    }
}
