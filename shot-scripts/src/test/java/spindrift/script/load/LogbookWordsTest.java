package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.ship.Fleet;
import spindrift.actors.state.Logbook;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.film.Film;
import spindrift.world.query.IslandFilter;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldSearch;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneEnvironment;

class LogbookWordsTest {
    private static final String SEA = "weather { wind 0 }; location 3.km, 2.km; ";
    private static final String COVE = SEA + "island 'cove', at: [0, -9000], radius: 100; ";

    @TempDir
    Path folder;

    private Film load(String body) {
        return new Scripts(folder).load(Scripts.shot("", body, Scripts.FIXED));
    }

    private Fleet fleetOf(String body) {
        Film film = load(body);
        return Fleet.of(new SceneEnvironment(WorldScene.allOf(film).get(0), film.seed()));
    }

    private static Logbook logbook(Fleet fleet, int id, long tick) {
        return fleet.stateAt(tick).conditions().get(id).logbook();
    }

    @Test
    void aContractIsFulfilledWhenSheComesNear() {
        Fleet fleet = fleetOf(
                SEA + "ship('a') { start heading: 90, speed: 5; contract 'Mail', to: [70, 0], within: 20, at: 1.s }");

        assertThat(logbook(fleet, 0, 59).contracts()).isEmpty();
        assertThat(logbook(fleet, 0, 60).contracts())
                .containsExactly(new Logbook.Contract("Mail", new Vec2(3070, 2000), 20, Optional.empty()));
        assertThat(logbook(fleet, 0, 1500).contracts().get(0).fulfilledS().orElseThrow())
                .isCloseTo((70 - 20) / 5.0, within(0.05));
    }

    @Test
    void aContractLeadsToAnIslandsShore() {
        Fleet fleet = fleetOf(COVE + "ship('a') { contract 'Mail', to: 'cove' }");

        assertThat(logbook(fleet, 0, 0).contracts())
                .containsExactly(new Logbook.Contract("Mail", new Vec2(3000, -7000), 300, Optional.empty()));
    }

    @Test
    void aLaterClaimTakesTheIslandOverInAnotherColour() {
        Fleet fleet = fleetOf(
                COVE + "ship('a') { claim 'cove', at: 2.s }; ship('b') { start at: [90, 0]; claim 'cove', at: 1.s }");

        assertThat(logbook(fleet, 1, 59).claims()).isEmpty();
        Logbook.IslandClaim first = logbook(fleet, 1, 119).claims().get(0);
        Logbook.IslandClaim second = logbook(fleet, 0, 120).claims().get(0);
        assertThat(logbook(fleet, 1, 120).claims()).isEmpty();
        assertThat(second.centreM()).isEqualTo(first.centreM()).isEqualTo(new Vec2(3000, -7000));
        assertThat(second.sinceS()).isEqualTo(2);
        assertThat(second.colour()).isNotEqualTo(first.colour());
    }

    @Test
    void aNaturalIslandIsClaimedByQueryOrByName() {
        Fleet fleet = fleetOf(SEA
                + "def isle = nearestIsland(); ship('a') { claim isle, colour: '#ffffff' };"
                + " ship('b') { start at: [90, 0]; claim isle.name, at: 1.s }");
        NamedIsland nearest = new WorldSearch(load(SEA).seed())
                .islands(new Vec2(3000, 2000), 100_000, IslandFilter.ANY)
                .get(0);

        Logbook.IslandClaim claim = logbook(fleet, 0, 0).claims().get(0);
        assertThat(claim.centreM().minus(nearest.centreM()).length()).isLessThan(1e-6);
        assertThat(claim.colour()).isEqualTo(Rgb.WHITE);
        assertThat(logbook(fleet, 0, 60).claims()).isEmpty();
        assertThat(logbook(fleet, 1, 60).claims()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "claim 'cave' | Did you mean 'cove'",
                "claim([0, 5]) | takes an island, and not a point",
                "claim 'cove', at: -1.s | The time of a contract or a claim",
                "contract 'Mail' | to:",
                "contract ' ', to: [0, 0] | one line of 1 to 80",
                "contract 'Mail', to: [0, 0], within: 0 | A contract's 'within:'"
            })
    void badWordsAreRefused(String word, String message) {
        assertThatThrownBy(() -> load(COVE + "ship('a') { " + word + " }")).hasMessageContaining(message);
    }
}
