package spindrift.actors.boat;

import java.util.function.DoubleFunction;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.ShipHistory;
import spindrift.core.math.Pose;

/**
 * What the parts of one ship are drawn from.
 *
 * @param seed differs between ships, and between worlds
 * @param builtIn false if a user's model replaces the hull's own
 * @param poses the ship's drawn pose at the time being drawn, and at earlier times
 */
public record ShipView(
        BoatLook look,
        long seed,
        DeckPlan deck,
        boolean builtIn,
        DoubleFunction<Pose> poses,
        ShipHistory history,
        ActorEnvironment environment) {}
