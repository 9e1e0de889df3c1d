package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.actors.state.CarriedState;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/** Parses a ship's contracts and claims. */
final class VoyageWords {
    static final List<BlockWord<VoyageWords>> WORDS = List.of(
            BlockWord.of(
                    "contract",
                    VoyageWords::contract,
                    "contract 'Carry the mail', to: 'cove'",
                    "contract 'Meet the convoy', to: [900, -400], within: 50, at: 20.s"),
            BlockWord.of(
                    "claim", VoyageWords::claim, "claim 'cove'", "claim nearestIsland(), at: 5.s, colour: '#1c3f94'"));

    private static final Limit TIME = new Limit("The time of a contract or a claim", 0, ShipActor.LONGEST_S, " s");
    private static final Limit WITHIN = new Limit("A contract's 'within:'", 1, 100_000, " m");
    private static final double NEAR_POINT_M = 100;

    /** The default distance outside an island's radius. It is beyond the shallows, so a ship can reach it. */
    private static final double NEAR_ISLAND_M = 200;

    private static final int LONGEST_TITLE = 80;
    private static final int MAX_ORDERS = 100;

    private final List<VoyagePlan.ContractOrder> contracts = new ArrayList<>();
    private final List<VoyagePlan.ClaimOrder> claims = new ArrayList<>();

    private void contract(WordCall call) {
        String title = call.value("A contract's title").text();
        if (title.isBlank()
                || title.codePointCount(0, title.length()) > LONGEST_TITLE
                || title.codePoints().anyMatch(Character::isISOControl)) {
            throw new BadInputException(
                    "A contract's title must be one line of 1 to " + LONGEST_TITLE + " characters.");
        }
        WordArguments arguments = call.arguments("to", "within", "at");
        ScriptValue destination = arguments.required("to");
        Optional<WordCall.IslandArea> island = call.anyIsland(destination);
        double withinM = arguments
                .number("within", Measure.LENGTH, WITHIN)
                .orElse(island.isPresent() ? NEAR_ISLAND_M : NEAR_POINT_M);
        WordCall.IslandArea area = island.orElseGet(() -> new WordCall.IslandArea(destination.seaPosition(), 0));
        requireRoom(contracts, "contract");
        contracts.add(new VoyagePlan.ContractOrder(timeOf(arguments), title, area.atM(), area.radiusM() + withinM));
    }

    private void claim(WordCall call) {
        WordCall.IslandArea island = call.anyIsland(call.value("The island to claim"))
                .orElseThrow(() -> new BadInputException(
                        "'claim' takes an island, and not a point. Give its name in quotes, or nearestIsland()."));
        WordArguments arguments = call.arguments("at", "colour");
        requireRoom(claims, "claim");
        claims.add(new VoyagePlan.ClaimOrder(
                timeOf(arguments),
                island.atM(),
                island.radiusM(),
                arguments.optional("colour").map(ScriptValue::colour)));
    }

    private static double timeOf(WordArguments arguments) {
        return arguments.number("at", Measure.TIME, TIME).orElse(0.0);
    }

    private static void requireRoom(List<?> orders, String word) {
        if (orders.size() == MAX_ORDERS) {
            throw new BadInputException(
                    "A ship can use '" + word + "' at most " + MAX_ORDERS + " times in a scene. Remove some.");
        }
    }

    VoyagePlan toPlan(CarriedState carried) {
        return new VoyagePlan(carried, contracts, claims);
    }
}
