package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.entity.Actor;
import spindrift.actors.ship.Fleet;
import spindrift.actors.ship.ShipEntity;
import spindrift.actors.ship.ShipState;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Logbook;
import spindrift.actors.state.ShipCondition;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneActors;

class SceneCarryOverTest {
    private static final String FIGHT = """
            scene('a') {
                time '16:00', day: 2; location 3.km, 2.km
                weather { wind 0; clouds keys([0.s, 0], [40.s, 1]) }
                island 'cove', at: [0, -9000], radius: 100
                ship('tern', hull: 'steamer', length: 30) {
                    start heading: 90, speed: 4; guns 4; crew 12; livery hull: '#102030'
                    fire at: 1.s, until: 600.s, target: 'raider', aim: 'waterline'
                    contract 'Mail', to: [200, 0]; claim 'cove', at: 2.s
                }
                ship('raider') { start at: [0, -110], heading: 90, speed: 4; guns 2; crew 12, surgeon: true }
                light 'lamp', on: 'tern', power: keys([0.s, 0], [20.s, 4])
                lighthouse 'rock', at: [500, 500], period: 7.s
                leviathan 'old-one', at: [0, 300], breach: 9.s
            }
            """;

    @TempDir
    Path folder;

    private static String shot(String name, String scene, double fromS, String words) {
        return "shot('%s', scene: '%s', from: %s.s) { duration 2.s; %s; camera { at 0, 9, 50 } }\n"
                .formatted(name, scene, fromS, words);
    }

    /** Returns a script in which scene a ends at a time. Its last shot is written below those of b. */
    private static String sequel(double endS, String body) {
        return FIGHT + "scene('b', after: 'a') { " + body + " }\n" + shot("first", "a", 0, "")
                + shot("later", "b", 0, "") + shot("flashback", "a", endS - 2, "");
    }

    private Film load(String script) {
        return new Scripts(folder).load(script);
    }

    private static WorldScene scene(Film film, int index) {
        return WorldScene.allOf(film).get(index);
    }

    private static Fleet fleet(Film film, int index) {
        return Fleet.of(SceneActors.of(scene(film, index), film.seed()).environment());
    }

    private static List<Integer> hitPoints(ShipCondition condition) {
        return condition.crew().stream().map(Hand::hp).toList();
    }

    @Test
    void aSceneStartsInTheStateInWhichTheLastShotLeftTheOneBefore() {
        Film film = load(sequel(8, ""));
        FleetState end = fleet(film, 0).stateAt(480);
        FleetState start = fleet(film, 1).stateAt(0);
        ShipCondition before = end.conditions().get(1);
        ShipCondition after = start.conditions().get(1);

        assertThat(before.damage().hull()).isLessThan(1);
        assertThat(after.damage().hull()).isEqualTo(before.damage().hull());
        assertThat(after.damage().holes().get(0).timeS())
                .isEqualTo(before.damage().holes().get(0).timeS() - 8);
        assertThat(hitPoints(after)).isEqualTo(hitPoints(before)).anyMatch(hp -> hp < Hand.FIT_HP);
        assertThat(start.motions().get(0).atM().distanceTo(end.motions().get(0).atM()))
                .isLessThan(1e-9);
        assertThat(start.conditions().get(0).guns().get(4).loadedS())
                .isEqualTo(end.conditions().get(0).guns().get(4).loadedS() - 8)
                .isPositive();
        Logbook logbook = start.conditions().get(0).logbook();
        assertThat(logbook.claims())
                .singleElement()
                .extracting(Logbook.IslandClaim::sinceS)
                .isEqualTo(-6.0);
        assertThat(logbook.earlierTrackM())
                .startsWith(new Vec2(3000, 2000))
                .endsWith(end.motions().get(0).atM());
        assertThat(scene(film, 1).start()).isEqualTo(scene(film, 0).start().plus(Time.ofSeconds(8)));
        assertThat(scene(film, 1).islands()).isEqualTo(scene(film, 0).islands());
    }

    @Test
    void leftAloneItGoesOnAsTheFirstWouldHaveButRunsNoOldOrder() {
        Film film = load(sequel(8, "").replace("until: 600.s", "until: 1.s"));
        SceneActors first = SceneActors.of(scene(film, 0), film.seed());
        SceneActors second = SceneActors.of(scene(film, 1), film.seed());

        for (int index = 0; index < first.actors().size(); index++) {
            assertThat(second.actors()
                            .get(index)
                            .poseAt(7)
                            .positionM()
                            .minus(first.actors().get(index).poseAt(15).positionM())
                            .length())
                    .as(first.actors().get(index).name())
                    .isLessThan(0.01);
        }
        ShipCondition straight = fleet(film, 0).stateAt(900).conditions().get(1);
        ShipCondition carried = fleet(film, 1).stateAt(420).conditions().get(1);
        assertThat(carried.damage().flooding())
                .isPositive()
                .isCloseTo(straight.damage().flooding(), within(1e-9));
        assertThat(hitPoints(carried)).isEqualTo(hitPoints(straight));
        assertThat(scene(film, 1).weather().air().cloudCover().orElseThrow().at(12))
                .isCloseTo(0.5, within(1e-12));
        assertThat(fleet(load(sequel(8, "")), 1).stateAt(1800).gunfire()).isEqualTo(Gunfire.NONE);
        assertThat(fleet(film, 1)
                        .stateAt(1800)
                        .conditions()
                        .get(0)
                        .logbook()
                        .contracts()
                        .get(0)
                        .fulfilledS()
                        .orElseThrow())
                .isCloseTo((200 - 100) / 4.0 - 8, within(0.05));
    }

    @Test
    void aTurnThatIsOrderedAgainGoesOnUnbroken() {
        String turning = "ship('tern') { %s helm 0.s, throttle: 0.5, rudder: 1 }";
        Film film = load("scene('a') { " + turning.formatted("start speed: 5;") + " }\nscene('b', after: 'a') { "
                + turning.formatted("") + " }\n" + shot("x", "a", 28, "") + shot("y", "b", 0, ""));

        assertThat(fleet(film, 1)
                        .stateAt(600)
                        .motions()
                        .get(0)
                        .atM()
                        .distanceTo(
                                fleet(film, 0).stateAt(2400).motions().get(0).atM()))
                .isLessThan(0.05);
    }

    @Test
    void aShipThatIsDeclaredAgainKeepsWhatSheDoesNotRestate() {
        Film film = load(
                sequel(
                        8,
                        "ship('raider') { fire at: 1.s, target: 'tern'; crew 14 }; ship('tern') { start heading: 0; livery funnel: '#ffffff' }"));
        List<Hand> before = fleet(film, 0).stateAt(480).conditions().get(1).crew();
        ShipEntity tern = fleet(film, 1).ships().get(0);

        assertThat(tern.lengthM()).isEqualTo(30);
        assertThat(tern.livery().hull())
                .isPresent()
                .isEqualTo(fleet(film, 0).ships().get(0).livery().hull());
        assertThat(tern.start().atM().x()).isCloseTo(32, within(0.01));
        assertThat(tern.start().headingDeg()).isZero();
        assertThat(fleet(film, 1).stateAt(0).conditions().get(1).crew())
                .hasSize(14)
                .map(hand -> hand.name() + hand.trade() + hand.hp())
                .containsAll(before.stream()
                        .map(hand -> hand.name() + hand.trade() + hand.hp())
                        .toList());
        assertThat(fleet(film, 1).stateAt(300).gunfire().impacts().since(0)).hasSize(2);
    }

    @Test
    void aSunkShipStaysSunkThroughAChainAndClaimsNothing() {
        Film film = load(FIGHT + "scene('b', after: 'a') { }\n"
                + "scene('c', after: 'b') { ship('raider') { start at: [900, 900], speed: 5; claim 'cove'; fire at: 0.s, target: 'tern' } }\n"
                + shot("x", "a", 98, "") + shot("y", "b", 0, "") + shot("z", "c", 0, ""));
        FleetState end = fleet(film, 0).stateAt(6000);
        ShipState wreck = fleet(film, 2).snapshotAt(120).states().get(1);

        assertThat(wreck.condition().damage().sinkingS().orElseThrow())
                .isCloseTo(end.conditions().get(1).damage().sinkingS().orElseThrow() - 102, within(1e-9));
        assertThat(wreck.heaveM().value()).isLessThan(-10);
        assertThat(wreck.motion().atM().distanceTo(end.motions().get(1).atM())).isLessThan(5);
        assertThat(wreck.condition().logbook().claims()).isEmpty();
        assertThat(fleet(film, 2).stateAt(120).conditions().get(0).logbook().claims())
                .hasSize(1);
        assertThat(fleet(film, 2).stateAt(120).gunfire()).isEqualTo(Gunfire.NONE);
    }

    @Test
    void aNewOriginLeavesEverythingWhereItIsInTheWorld() {
        Film film = load(sequel(8, "location 4.km, 0; time '18:00'; weather { fog 0.5 }"));
        Film same = load(sequel(8, ""));
        List<Actor> moved = SceneActors.of(scene(film, 1), film.seed()).actors();
        List<Actor> stayed = SceneActors.of(scene(same, 1), film.seed()).actors();

        for (int index = 0; index < moved.size(); index++) {
            assertThat(moved.get(index)
                            .poseAt(1)
                            .positionM()
                            .flat()
                            .distanceTo(stayed.get(index).poseAt(1).positionM().flat()))
                    .isLessThan(1e-6);
        }
        assertThat(scene(film, 1).islands().get(0).atM()).isEqualTo(new Vec2(-1000, -7000));
        assertThat(scene(film, 1).start().seconds()).isEqualTo((2 * 24 + 18) * 3600);
        assertThat(scene(film, 1).weather().wind().speedMps()).contains(Curve.constant(0));
        assertThat(scene(film, 1).weather().air().fog()).contains(Curve.constant(0.5));
    }

    @Test
    void theEndFollowsTheShotsClocksAndNotTheFrameRate() {
        String script = FIGHT + "scene('b', after: 'a') { }\n" + shot("x", "a", 1, "speed action: 0.25, sky: 600")
                + shot("y", "b", 0, "");
        Film film = load(script);

        assertThat(scene(film, 1).start().minus(scene(film, 0).start()).seconds())
                .isEqualTo(1201);
        assertThat(fleet(film, 1).ships().get(0).start().atM().x()).isCloseTo(4 * 1.5, within(0.01));
        assertThat(scene(new Scripts(folder).load(script, Scripts.fps("23.976")), 1))
                .isEqualTo(scene(film, 1));
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "scene('b', after: 'b') { } | There is no scene 'b'",
                "scene('x') { }; scene('b', after: 'x') { } | No shot films the scene 'x'",
                "scene('b', after: 'a', load: 'x.json') { } | only one of",
                "scene('b', load: 'x.json') { } | no such file",
                "scene('b', after: 'a') { ship('tern') { }; location 0, 0 } | Move it to the top",
                "scene('b', after: 'a') { ship('tern') { fire at: 0.s, target: 'rider' } } | Did you mean 'raider'",
                "scene('b', after: 'a') { ship('tern') { guns 0; fire at: 0.s, target: 'raider' } } | no guns"
            })
    void aMistakeIsReportedAtItsLine(String line, String message) {
        BadInputException error = new Scripts(folder).refusal(FIGHT + line + "\n" + shot("x", "a", 0, ""));

        assertThat(error).hasMessageContaining(message);
        assertThat(error.line()).hasValue((int) FIGHT.lines().count() + 1);
    }

    @Test
    void anEndThatDependsOnTheLaterSceneIsRefused() {
        String script = FIGHT + "def high; scene('b', after: 'a') { high = sunElevation() }\n"
                + "shot('x', scene: 'a') { duration((high.abs() + 1).s); speed action: 1, sky: 600; camera { at 0, 9, 50 } }";

        assertThat(new Scripts(folder).refusal(script)).hasMessageContaining("The end of the scene 'a' changes");
    }
}
