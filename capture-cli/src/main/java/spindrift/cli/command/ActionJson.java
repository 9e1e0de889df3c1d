package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import spindrift.actors.combat.Perks;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Impact;
import spindrift.actors.state.Logbook;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.world.state.SceneActors;

/** Adds the damage, the crews and the gunfire of a scene's ships to a row of {@code inspect}. */
final class ActionJson {
    private ActionJson() {}

    /** Returns the time of the last tick that is not after a time. */
    private static double tickTimeS(double sceneS) {
        return Math.floor(sceneS * ShipActor.TICKS_PER_SECOND + 1e-6) / ShipActor.TICKS_PER_SECOND - 1e-9;
    }

    static void putCondition(ObjectNode node, ShipActor ship, double sceneS, Vec2 originM) {
        ShipCondition condition = ship.history().conditionAt(tickTimeS(sceneS));
        Damage damage = condition.damage();
        node.put("hull", damage.hull())
                .put("flooding", damage.flooding())
                .put("holes", damage.holes().size())
                .put(
                        "fires",
                        damage.fires().stream()
                                .filter(fire -> fire.outS().isEmpty())
                                .count())
                .put("brokenMasts", damage.brokenMasts().size())
                .put("sinking", damage.sinkingS().orElse(null));
        ArrayNode crew = node.putArray("crew");
        for (Hand hand : condition.crew()) {
            crew.addObject()
                    .put("name", hand.name())
                    .put("trade", hand.trade().name().toLowerCase(Locale.ROOT))
                    .put("hp", hand.hp())
                    .put("perk", Perks.holder(condition.crew(), hand.trade()).equals(Optional.of(hand)));
        }
        putLogbook(node, condition.logbook(), originM);
    }

    private static void putLogbook(ObjectNode node, Logbook logbook, Vec2 originM) {
        ArrayNode contracts = node.putArray("contracts");
        for (Logbook.Contract contract : logbook.contracts()) {
            ObjectNode entry = contracts.addObject().put("title", contract.title());
            FrameJson.put(entry, "to", contract.toM().minus(originM).atHeight(0));
            entry.put("within", contract.withinM())
                    .put("fulfilled", contract.fulfilledS().orElse(null));
        }
        ArrayNode claims = node.putArray("claims");
        for (Logbook.IslandClaim claim : logbook.claims()) {
            ObjectNode entry = claims.addObject();
            FrameJson.put(entry, "centre", claim.centreM().minus(originM).atHeight(0));
            entry.put("radius", claim.radiusM()).put("since", claim.sinceS());
        }
    }

    static void putImpacts(ObjectNode row, SceneActors actors, double sceneS) {
        ArrayNode impacts = row.putArray("impacts");
        List<ShipActor> ships = actors.ships();
        if (ships.isEmpty()) {
            return;
        }
        Vec3 originM = actors.environment().locationM().atHeight(0);
        for (Impact impact :
                ships.get(0).history().gunfireAt(tickTimeS(sceneS)).impacts().since(0)) {
            Ball ball = impact.ball();
            ObjectNode entry = impacts.addObject()
                    .put("time", impact.timeS())
                    .put("by", ships.get(ball.shooter()).name());
            FrameJson.put(entry, "position", impact.atM().minus(originM));
            entry.put("scatter", ball.scatterM())
                    .put("hit", impact.ship().map(id -> ships.get(id).name()).orElse(null))
                    .put("surface", impact.surface().name().toLowerCase(Locale.ROOT))
                    .put("fired", ball.firedS());
            FrameJson.put(entry, "from", ball.fromM().minus(originM));
            FrameJson.put(entry, "velocity", ball.velocityMps());
        }
    }
}
