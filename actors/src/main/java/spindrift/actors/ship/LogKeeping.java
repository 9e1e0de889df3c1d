package spindrift.actors.ship;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.Logbook;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/** Updates the ships' contracts and claims, one tick at a time. It keeps no state. */
record LogKeeping(List<ShipEntity> ships, ActorEnvironment environment) {
    /** The default colours of flags, in linear light: red, blue, yellow, green, purple and orange. */
    private static final List<Rgb> FLAG_COLOURS = List.of(
            new Rgb(0.45, 0.018, 0.016),
            new Rgb(0.012, 0.05, 0.3),
            new Rgb(0.75, 0.48, 0.02),
            new Rgb(0.012, 0.2, 0.045),
            new Rgb(0.14, 0.02, 0.22),
            new Rgb(0.75, 0.17, 0.01));

    /** Two claims whose centres are this close are on one island. Scenes with different origins round differently. */
    private static final double SAME_ISLAND_M = 1;

    private record DueClaim(int id, VoyagePlan.ClaimOrder order) {}

    /** Returns the ships' conditions at a tick, with their logbooks brought up to it. */
    List<ShipCondition> update(long tick, List<PlanarMotion> motions, List<ShipCondition> conditions) {
        List<ShipCondition> next = new ArrayList<>(conditions);
        List<DueClaim> due = new ArrayList<>();
        for (int id = 0; id < ships.size(); id++) {
            ShipCondition condition = conditions.get(id);
            if (condition.damage().sinkingS().isPresent()) {
                continue;
            }
            VoyagePlan plan = ships.get(id).voyage();
            if (!plan.contracts().isEmpty() || !condition.logbook().contracts().isEmpty()) {
                next.set(id, condition.withLogbook(contractsAt(tick, plan, motions.get(id), condition.logbook())));
            }
            for (VoyagePlan.ClaimOrder order : plan.claims()) {
                if (isDue(order.timeS(), tick)) {
                    due.add(new DueClaim(id, order));
                }
            }
        }
        due.sort(Comparator.comparingDouble(claim -> claim.order.timeS()));
        due.forEach(claim -> makeClaim(claim, next));
        return next;
    }

    /** Returns whether this is the first tick at or after a time. */
    private static boolean isDue(double timeS, long tick) {
        return timeS <= secondsOf(tick) && timeS > secondsOf(tick - 1);
    }

    private static double secondsOf(long tick) {
        return (double) tick / ShipActor.TICKS_PER_SECOND;
    }

    private Logbook contractsAt(long tick, VoyagePlan plan, PlanarMotion motion, Logbook logbook) {
        List<Logbook.Contract> contracts = new ArrayList<>(logbook.contracts());
        for (VoyagePlan.ContractOrder order : plan.contracts()) {
            if (isDue(order.timeS(), tick)) {
                Vec2 toM = environment.locationM().plus(order.toM());
                // A contract that is given again replaces the open one of its title.
                contracts.removeIf(
                        open -> open.fulfilledS().isEmpty() && open.title().equals(order.title()));
                contracts.add(new Logbook.Contract(order.title(), toM, order.withinM(), Optional.empty()));
            }
        }
        contracts.replaceAll(contract -> contract.fulfilledS().isEmpty()
                        && contract.toM().minus(motion.atM()).length() <= contract.withinM()
                ? new Logbook.Contract(
                        contract.title(), contract.toM(), contract.withinM(), Optional.of(secondsOf(tick)))
                : contract);
        return contracts.equals(logbook.contracts())
                ? logbook
                : new Logbook(contracts, logbook.claims(), logbook.earlierTrackM());
    }

    /** Moves an island to the claimant's logbook. Her own claim in the same colour stays as it is. */
    private void makeClaim(DueClaim due, List<ShipCondition> conditions) {
        Vec2 centreM = environment.locationM().plus(due.order.centreM());
        Rgb colour = due.order.colour().orElseGet(() -> defaultColour(due.id, conditions));
        Predicate<Logbook.IslandClaim> here =
                held -> held.centreM().minus(centreM).length() < SAME_ISLAND_M;
        if (conditions.get(due.id).logbook().claims().stream()
                .anyMatch(here.and(held -> held.colour().equals(colour)))) {
            return;
        }
        for (int id = 0; id < conditions.size(); id++) {
            Logbook logbook = conditions.get(id).logbook();
            List<Logbook.IslandClaim> claims = new ArrayList<>(logbook.claims());
            claims.removeIf(here);
            if (id == due.id) {
                claims.add(new Logbook.IslandClaim(centreM, due.order.radiusM(), colour, due.order.timeS()));
            }
            conditions.set(
                    id,
                    conditions.get(id).withLogbook(new Logbook(logbook.contracts(), claims, logbook.earlierTrackM())));
        }
    }

    /** Returns the colour of a ship's other claims, or else the first default colour that no ship has. */
    private Rgb defaultColour(int id, List<ShipCondition> conditions) {
        List<Rgb> taken = IntStream.range(0, ships.size())
                .boxed()
                .flatMap(other -> coloursOf(other, conditions))
                .toList();
        return coloursOf(id, conditions)
                .findFirst()
                .or(() -> FLAG_COLOURS.stream()
                        .filter(colour -> !taken.contains(colour))
                        .findFirst())
                .orElse(FLAG_COLOURS.get(id % FLAG_COLOURS.size()));
    }

    /** Returns the colours of the claims that a ship holds, latest first, and then those that her orders state. */
    private Stream<Rgb> coloursOf(int id, List<ShipCondition> conditions) {
        return Stream.concat(
                Lists.reverse(conditions.get(id).logbook().claims()).stream().map(Logbook.IslandClaim::colour),
                ships.get(id).voyage().claims().stream().flatMap(order -> order.colour().stream()));
    }
}
