package spindrift.actors.combat;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import spindrift.actors.boat.Hull;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Trade;
import spindrift.core.noise.Hash;

/** Gives a ship's hands their names and trades. They depend only on the world's seed and the ship's name. */
final class CrewRoster {
    /** The trades of the first hands, by seniority. Later ones repeat from {@code REPEATS_FROM}. */
    private static final List<Trade> TRADES = List.of(
            Trade.CAPTAIN,
            Trade.HELMSMAN,
            Trade.GUNNER,
            Trade.DECKHAND,
            Trade.CARPENTER,
            Trade.GUNNER,
            Trade.DECKHAND,
            Trade.DECKHAND,
            Trade.HELMSMAN,
            Trade.GUNNER,
            Trade.CARPENTER,
            Trade.DECKHAND,
            Trade.DECKHAND,
            Trade.GUNNER,
            Trade.DECKHAND,
            Trade.DECKHAND);

    private static final int REPEATS_FROM = 5;

    /** A crew with a surgeon has one for each of this many hands, or part of it. */
    private static final int HANDS_PER_SURGEON = 20;

    private static final List<String> GIVEN = words(
            "Abel Amos Anders Asa Barnaby Bram Caleb Cato Davy Diogo Eben Elias Emeka Ezra Finn Gil Hugo Idris Isak Ivo"
                    + " Jonah Jory Kofi Lars Levi Mateo Nils Noll Osric Piet Rafe Ravi Rufus Saul Silas Tam Teo Tobias Wen Yusuf");
    private static final List<String> FAMILY_STARTS =
            words("Ash Black Brine Cold Crow Dun Fen Gale Hart Kel Lang Marl Orm Pen Quar Rook Stan Thorn Wend Yar");
    private static final List<String> FAMILY_ENDS = words("brook by combe cott dale ford gate ham ley low more wick");

    private CrewRoster() {}

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    static List<Hand> of(Combatant ship, long worldSeed) {
        Armament armament = ship.armament();
        long seed = Hash.of(Hash.of(worldSeed, "crew"), ship.name());
        List<String> names = LongStream.iterate(0, attempt -> attempt + 1)
                .mapToObj(attempt -> pick(GIVEN, seed, attempt, 0) + " " + pick(FAMILY_STARTS, seed, attempt, 1)
                        + pick(FAMILY_ENDS, seed, attempt, 2))
                .distinct()
                .limit(armament.hands())
                .toList();
        int surgeons = armament.surgeon() ? (names.size() + HANDS_PER_SURGEON - 1) / HANDS_PER_SURGEON : 0;
        return IntStream.range(0, names.size())
                .mapToObj(index -> new Hand(
                        names.get(index),
                        index >= names.size() - surgeons ? Trade.SURGEON : tradeOf(index, ship.hull()),
                        Hand.FULL_HP,
                        Optional.empty()))
                .toList();
    }

    /**
     * Returns the crew that a script asks for, with the hands of an earlier scene, dead or alive, in its first places.
     * They keep their trades, unless the ship is to gain her first surgeon or lose her last.
     */
    static List<Hand> continued(List<Hand> earlier, List<Hand> wanted) {
        List<Hand> crew = IntStream.range(0, wanted.size())
                .mapToObj(index -> (index < earlier.size() ? earlier : wanted).get(index))
                .toList();
        if (hasSurgeon(crew) == hasSurgeon(wanted)) {
            return crew;
        }
        return Streams.zip(
                        crew.stream(),
                        wanted.stream(),
                        (hand, place) -> new Hand(hand.name(), place.trade(), hand.hp(), hand.hurtS()))
                .toList();
    }

    private static boolean hasSurgeon(List<Hand> crew) {
        return crew.stream().anyMatch(hand -> hand.trade() == Trade.SURGEON);
    }

    private static Trade tradeOf(int index, Hull hull) {
        if (!hull.isShip()) {
            return Trade.DECKHAND;
        }
        return TRADES.get(
                index < REPEATS_FROM ? index : REPEATS_FROM + (index - REPEATS_FROM) % (TRADES.size() - REPEATS_FROM));
    }

    private static String pick(List<String> words, long seed, long attempt, int part) {
        return words.get((int) (Hash.unit(Hash.of(seed, attempt, part)) * words.size()));
    }
}
