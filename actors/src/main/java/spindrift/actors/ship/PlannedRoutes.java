package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.SailingOrders;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;

/** Plans the routes of one scene's ships, each once. */
final class PlannedRoutes {
    /** The longest route, in a straight line. Each island near it must be generated. */
    private static final double LONGEST_M = 20_000;

    private final ActorEnvironment environment;
    private final Map<ShipEntity, List<Leg>> routes = new ConcurrentHashMap<>();

    private PlannedRoutes(ActorEnvironment environment) {
        this.environment = environment;
    }

    static PlannedRoutes of(ActorEnvironment environment) {
        return environment.actors().shared(PlannedRoutes.class, () -> new PlannedRoutes(environment));
    }

    /** Returns a ship's legs in the world. There are none if she starts at her anchor. Throws if there is no way. */
    List<Leg> legsOf(ShipEntity ship) {
        return routes.computeIfAbsent(ship, this::plan);
    }

    private List<Leg> plan(ShipEntity ship) {
        SailingOrders orders = ship.steering().orders();
        Keel keel = new Keel(ship.body(), environment.terrain());
        List<Vec2> pointsM = new ArrayList<>(
                List.of(environment.locationM().plus(ship.start().atM())));
        ship.steering()
                .waypointsM()
                .forEach(pointM -> pointsM.add(environment.locationM().plus(pointM)));
        orders.routeToM().ifPresent(goalM -> extend(pointsM, ship.name(), keel, "route to", goalM));
        if (Mooring.startsAnchored(ship)) {
            requireWater(ship.name(), keel, "anchor at", orders.anchorM().orElseThrow());
        } else {
            orders.anchorM().ifPresent(goalM -> extend(pointsM, ship.name(), keel, "anchor at", goalM));
        }
        return IntStream.range(1, pointsM.size())
                .mapToObj(index -> new Leg(pointsM.get(index - 1), pointsM.get(index)))
                .toList();
    }

    private void extend(List<Vec2> pointsM, String name, Keel keel, String action, Vec2 goalM) {
        Leg direct =
                new Leg(pointsM.get(pointsM.size() - 1), environment.locationM().plus(goalM));
        if (direct.lengthM() > LONGEST_M) {
            throw refusal(
                    name,
                    action,
                    goalM,
                    "that is " + Limit.format(Math.ceil(direct.lengthM() / 100) / 10) + " km away, and the limit is "
                            + Limit.format(LONGEST_M / 1000)
                            + " km. Choose a nearer point, or start her nearer to it.");
        }
        requireWater(name, keel, action, goalM);
        if (keel.clearanceM(direct.fromM()) < -keel.body().draftM()) {
            throw refusal(name, action, goalM, "she would set out from dry land. Start her on the water.");
        }
        pointsM.addAll(new RoutePlanner(keel, direct)
                .plan()
                .orElseThrow(() -> refusal(
                        name,
                        action,
                        goalM,
                        "no channel that leads there is " + metres(neededM(keel)) + " deep and "
                                + metres(2 * keel.body().lengthM())
                                + " wide. Move the point or her start to open water, or use a smaller ship.")));
    }

    private void requireWater(String name, Keel keel, String action, Vec2 goalM) {
        double depthM = keel.clearanceM(environment.locationM().plus(goalM))
                + keel.body().draftM();
        if (depthM < neededM(keel)) {
            String found = depthM <= 0 ? "that is on land" : "the water there is " + metres(depthM) + " deep";
            throw refusal(
                    name,
                    action,
                    goalM,
                    found + ". Choose a point where it is at least " + metres(neededM(keel)) + " deep.");
        }
    }

    private static double neededM(Keel keel) {
        return keel.body().draftM() + keel.body().safeClearanceM();
    }

    private static String metres(double lengthM) {
        return Limit.format(Math.rint(10 * lengthM) / 10) + " m";
    }

    private static BadInputException refusal(String name, String action, Vec2 goalM, String reason) {
        return new BadInputException("'" + name + "' cannot " + action + " [" + Limit.format(goalM.x()) + ", "
                + Limit.format(goalM.z()) + "]: " + reason);
    }
}
