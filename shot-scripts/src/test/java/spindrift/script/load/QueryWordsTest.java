package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.film.Film;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.Recipe;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class QueryWordsTest {
    private Scripts scripts;

    @BeforeEach
    void open(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private static Vec2 nearest(long seed, Vec2 placeM, Predicate<Island> wanted) {
        return new Archipelago(seed)
                .within(placeM, 200_000)
                .filter(wanted)
                .map(Island::centreM)
                .min(Comparator.comparingDouble(centre -> centre.minus(placeM).length()))
                .orElseThrow();
    }

    @Test
    void oneSpotIsAWorldPositionToLocationAndAScenePositionToTheCamera() {
        Film film = scripts.load("""
                film { seed 4 }
                def isle = nearestIsland(recipe: 'atoll')
                shot('about it') { duration 1.s; location isle; camera { at isle + [0, 50, 700]; lookAt isle } }
                shot('from elsewhere') {
                    duration 1.s
                    location 3.km, -2.km
                    camera { key 0.s, at: isle.offset(bearing: 180, distance: 700, height: 50), lookAt: isle }
                }
                scene('shared') { location 5.km, 1.km }
                shot('by function', scene: 'shared') {
                    duration 1.s
                    camera { at { t -> isle + [0, 50, 700] }; lookAt { t -> isle } }
                }
                shot('after') { duration 1.s; dissolve 0.2.s; location 9.km, 0; camera { at 0, 9, 0 } }
                """);
        Vec2 atollM = nearest(4, Vec2.ZERO, island -> island.spec().recipe() == Recipe.ATOLL);

        assertThat(WorldScene.allOf(film).get(0).locationM()).isEqualTo(atollM);
        for (long frame : List.of(0L, 30L, 60L)) {
            SceneSnapshot sample = Scripts.sample(film, frame);
            assertThat(sample.eyeM()
                            .minus(atollM.atHeight(0).plus(new Vec3(0, 50, 700)))
                            .length())
                    .isLessThan(1e-6);
            assertThat(sample.camera().forward().dot(new Vec3(0, -50, -700).normalized()))
                    .isGreaterThan(0.999_999);
        }
    }

    @Test
    void theNearestIslandIsSearchedFromTheSceneAndMayBeScriptedOrNamed() {
        Vec2 expectedM = nearest(1, new Vec2(80_000, 40_000), island -> true);

        assertThat(scripts.load(Scripts.shot("", """
                location 80.km, 40.km
                def wild = nearestIsland()
                assert wild.world == [%s, %s]
                assert wild.x == wild.world[0] - 80000
                assert nearestIsland(name: wild.name.toUpperCase(), near: [100.km, 0]).world == wild.world
                island 'home', at: [0, -500], biome: 'arid', radius: 90
                def home = nearestIsland()
                assert [home.name, home.biome, home.recipe, home.radius, home.z] == ['home', 'arid', 'plain', 90, -500]
                assert home.bearingTo([100, -500]) == 90 && home.distanceTo([0, 0]) == 500
                """.formatted(expectedM.x(), expectedM.z()), Scripts.FIXED))
                        .shots())
                .hasSize(1);
    }

    @Test
    void theNextStormIsInTheFrameAtItsTimeAndNoneComesSooner() {
        Film film = scripts.load("""
                def first = nextStorm(within: 9.km, strength: 0.7, day: 1)
                def second = nextStorm(within: 9.km, strength: 0.7, after: first)
                assert second.day > first.day || second.time > first.time
                shot('a') { duration 1.s; time first; camera { at 0, 9, 0; lookAt first + [0, 9, 0] } }
                """);
        SceneSnapshot sample = Scripts.sample(film, 0);

        assertThat(sample.sky().weather().storms()).anySatisfy(cell -> {
            assertThat(cell.intensity()).isGreaterThanOrEqualTo(0.7);
            assertThat(cell.centreM().length()).isLessThanOrEqualTo(9000);
            assertThat(cell.centreM().bearingDeg())
                    .isCloseTo(sample.camera().forward().flat().bearingDeg(), within(1e-6));
        });
        StormField field = new StormField(1);
        for (double timeS = 86_400; timeS < sample.clocks().skyS() - 120; timeS += 120) {
            List<Double> soon = field.within(Vec2.ZERO, 9000, timeS + 60).stream()
                    .map(StormCell::intensity)
                    .toList();
            // A cell is at its peak if its strength is the same a minute later.
            assertThat(field.within(Vec2.ZERO, 9000, timeS))
                    .noneMatch(cell -> cell.intensity() >= 0.7
                            && cell.centreM().length() <= 9000
                            && soon.contains(cell.intensity()));
        }
    }

    @Test
    void theGroundIsTheCookedIslandsOwn() {
        Film film = scripts.load(Scripts.shot(
                "",
                "location 2.km, 1.km; island 'rock', seed: 7, at: [10, -300], radius: 60; assert groundHeight(900, 0) == -32",
                "at { t -> [t * 40 - 70, groundHeight([t * 40 - 70, -300]), -300] }"));
        Grid trueM = IslandCooker.heightfield(
                WorldScene.allOf(film).get(0).islands().get(0).spec());
        WorldSource source = new WorldSource(film);
        List<Vec3> eyes = LongStream.range(0, 120)
                .mapToObj(frame -> source.timeline().cameraAt(frame).position())
                .toList();

        assertThat(eyes).anyMatch(eye -> eye.y() > 3).anyMatch(eye -> eye.y() < 0);
        assertThat(eyes)
                .allSatisfy(eye -> assertThat(eye.y()).isCloseTo(trueM.at(new Vec2(eye.x() - 10, 0)), within(1e-6)));
    }

    @Test
    void theSunFollowsTheSceneOrTheTimeGiven() {
        assertThat(scripts.load("""
                def near = { a, b -> Math.abs(a - b) < 1e-6 }
                assert near(sunBearing(), 180) && near(sunElevation(), 55) && near(sunBearing('06:00'), 90)
                scene('dusk') { time '17:00'; assert sunElevation() > 10 }
                shot('a', scene: 'dusk', from: 3600) { duration 1.s; assert near(sunBearing(), 270); camera { at 0, 9, 0 } }
                shot('b') { duration 1.s; sun bearing: 33, elevation: 8; assert near(sunBearing(), 33); camera { at 0, 9, 0 } }
                """).shots()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            nearestIsland(within: 5.km)                          | no island within 5 km
            nearestIsland(recipe: 'atol')                        | Did you mean 'atoll'?
            nextStorm(within: 1, strength: 1)                    | Raise 'within:'
            nextStorm(within: 4.s)                               | a length
            nearestIsland().raduis                               | Did you mean 'radius'?
            nextStrom()                                          | Did you mean 'nextStorm'?
            groundHeight(0, 0); location 1.km, 0                 | Move 'location'
            island 'x', at: nearestIsland(); location 1.km, 0    | Move 'location'
            sunBearing(); time '09:00'                           | Move 'time'
            time nearestIsland()                                 | 24-hour clock
            """)
    void aBadQueryIsRejectedOnItsLine(String body, String advice) {
        BadInputException refusal = scripts.refusal(Scripts.shot("", body, Scripts.FIXED));

        assertThat(refusal.getMessage()).contains(advice);
        assertThat(refusal.line()).hasValue(4);
    }
}
