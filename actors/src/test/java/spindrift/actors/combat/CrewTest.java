package spindrift.actors.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.SteamerDeck;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Trade;
import spindrift.core.noise.Hash;

class CrewTest {
    private static Hand hand(String name, Trade trade, int hp) {
        return new Hand(name, trade, hp, Optional.empty());
    }

    private static List<Hand> roster(String ship, int hands, boolean surgeon) {
        Armament armament = new Armament(Armament.Battery.of(0), hands, surgeon, List.of());
        return CrewRoster.of(
                new Combatant(ship, Hull.STEAMER, 1, SteamerDeck.PLAN, List.of(), armament, false, true), 7);
    }

    private static int totalHp(List<Hand> crew) {
        return crew.stream().mapToInt(Hand::hp).sum();
    }

    private static long living(List<Hand> crew) {
        return crew.stream().filter(Hand::alive).count();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 12, 40})
    void harmIsConservedAndHandsDieSingly(int hands) {
        for (long seed = 0; seed < 20; seed++) {
            List<Hand> crew = roster("a", hands, false);
            for (int hit = 0; living(crew) > 0; hit++) {
                List<Hand> after = Wounds.afterHit(crew, Hash.of(seed, hit), hit);

                assertThat(totalHp(crew) - totalHp(after)).isEqualTo(Math.min(Wounds.HARM, totalHp(crew)));
                assertThat(after).allMatch(hand -> hand.hp() >= 0);
                if (totalHp(crew) - Wounds.HARM >= living(crew) - 1) {
                    assertThat(living(crew) - living(after)).isLessThanOrEqualTo(1);
                }
                crew = after;
            }
        }
    }

    @Test
    void mostHarmFallsOnOneAndTheRestOnTheMostHurtOfTheOthers() {
        List<Hand> crew =
                List.of(hand("a", Trade.DECKHAND, 100), hand("b", Trade.DECKHAND, 70), hand("c", Trade.DECKHAND, 90));

        Set<List<Integer>> outcomes = LongStream.range(0, 50)
                .mapToObj(seed ->
                        Wounds.afterHit(crew, seed, 1).stream().map(Hand::hp).toList())
                .collect(Collectors.toSet());

        assertThat(outcomes).containsExactlyInAnyOrder(List.of(55, 55, 90), List.of(100, 25, 75), List.of(100, 55, 45));
    }

    @Test
    void aFitSurgeonHealsTheMostHurtAndNeverTheDead() {
        List<Hand> crew =
                List.of(hand("dead", Trade.GUNNER, 0), hand("a", Trade.GUNNER, 60), hand("b", Trade.DECKHAND, 20));
        IntFunction<List<Integer>> treatedBy = surgeonHp ->
                Wounds.afterTreatment(Stream.concat(crew.stream(), Stream.of(hand("s", Trade.SURGEON, surgeonHp)))
                                .toList())
                        .stream()
                        .map(Hand::hp)
                        .toList();

        assertThat(treatedBy.apply(100)).containsExactly(0, 60, 21, 100);
        assertThat(treatedBy.apply(39)).containsExactly(0, 60, 20, 39);
    }

    @Test
    void aJuniorTakesThePerkOfABadlyHurtSenior() {
        BiFunction<Integer, Integer, List<Hand>> gunners = (seniorHp, juniorHp) -> List.of(
                hand("senior", Trade.GUNNER, seniorHp),
                hand("junior", Trade.GUNNER, juniorHp),
                hand("c", Trade.DECKHAND, 100));

        assertThat(Perks.holder(gunners.apply(40, 100), Trade.GUNNER).map(Hand::name))
                .contains("senior");
        assertThat(Perks.holder(gunners.apply(39, 100), Trade.GUNNER).map(Hand::name))
                .contains("junior");
        assertThat(Perks.holder(gunners.apply(39, 39), Trade.GUNNER)).isEmpty();
        assertThat(Perks.reloadFactor(gunners.apply(100, 100))).isEqualTo(0.75);
        assertThat(Perks.reloadFactor(gunners.apply(39, 100))).isLessThan(1);
        assertThat(Perks.reloadFactor(gunners.apply(39, 39))).isGreaterThan(1);
    }

    @Test
    void aRosterHasDistinctNamesAndASurgeonOnlyIfAsked() {
        assertThat(roster("a", 200, true)).extracting(Hand::name).hasSize(200).doesNotHaveDuplicates();
        assertThat(roster("a", 12, true))
                .filteredOn(hand -> hand.trade() == Trade.SURGEON)
                .hasSize(1);
        assertThat(roster("a", 12, false)).noneMatch(hand -> hand.trade() == Trade.SURGEON);
        assertThat(roster("a", 12, false)).isNotEqualTo(roster("b", 12, false));
    }
}
