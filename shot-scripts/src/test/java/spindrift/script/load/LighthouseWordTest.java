package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.entity.Actor;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.Clearing;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

/** Checks lighthouses, clearings and the queries that find places for them. */
class LighthouseWordTest {
    private static final String ISLAND = "island 'i', recipe: 'mesa', radius: 60, at: [0, -300]; ";

    @TempDir
    Path folder;

    private Film load(String body) {
        return new Scripts(folder).loadShot(body);
    }

    private static List<LocalLight> beams(Film film, long frame) {
        return Scripts.sample(film, frame).drawList().itemsOf(LocalLight.class).stream()
                .filter(light -> light.beam() > 0)
                .toList();
    }

    @Test
    void beamsAreEvenlySpacedAndTurnOnceInThePeriod() {
        Film film = load("time '23:00'; lighthouse 'l', at: [5, -80], height: 30, beams: 3, period: 8.s, yaw: 10");

        assertThat(beams(film, 60))
                .allMatch(beam -> beam.atM().equals(new Vec3(5, 36, -80)))
                .map(beam ->
                        Math.round(beam.spot().orElseThrow().direction().flat().bearingDeg()))
                .containsExactly(100L, 220L, 340L);
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @Test
    void itComesOnAtDuskUnlessTold() {
        Film timeLapse = load("time '12:00'; speed action: 1, sky: 10_000; lighthouse 'l'");

        assertThat(beams(timeLapse, 0)).isEmpty();
        assertThat(beams(timeLapse, 110)).hasSize(2);
        assertThat(beams(load("time '12:00'; lighthouse 'l', lit: true"), 0)).hasSize(2);
        assertThat(beams(load("time '23:00'; lighthouse 'l', lit: false"), 0)).isEmpty();
    }

    @Test
    void itStandsOnAHeadlandAndItsFoundationsReachTheGround() {
        Film film = load(ISLAND + "lighthouse 'l', at: headland('i', bearing: 90), height: 10");
        SceneSnapshot snapshot = Scripts.sample(film, 0);
        ModelInstance tower = snapshot.drawList().itemsOf(ModelInstance.class).get(0);
        Vec3 floorM = tower.pose().positionM();
        TerrainQuery terrain = new WorldSource(film).actorsAt(0).environment().terrain();
        double footM = floorM.y()
                + tower.model().build().submeshes().stream()
                        .mapToDouble(part -> part.mesh().bounds().low().y())
                        .min()
                        .orElseThrow();

        assertThat(floorM.x()).isGreaterThan(0.7 * Math.abs(floorM.z() + 300));
        assertThat(terrain.clearanceM(floorM, TerrainQuery.Detail.FINE)).isBetween(0.0, 4.0);
        assertThat(IntStream.range(0, 12)
                        .mapToObj(spoke -> Vec2.ofBearing(30.0 * spoke).times(4).plus(floorM.flat())))
                .allMatch(edgeM -> terrain.heightM(edgeM, TerrainQuery.Detail.FINE) > footM);
        assertThat(snapshot.islands().get(0).spec().clearings())
                .singleElement()
                .matches(clearing -> clearing.centreM().plus(new Vec2(0, -300)).distanceTo(floorM.flat()) < 1e-9);
    }

    @Test
    void aSummitIsHighestAndALevelClearingThereCarriesAProp() {
        Film film = load(ISLAND + """
                def top = summit('i')
                assert (0..<200).every { groundHeight(top.offset(bearing: 137.5 * it, distance: it / 2)) <= top.y + 0.5 }
                clearing at: top, radius: 12, level: true
                assert groundHeight(top) < top.y
                assert (groundHeight(top + [11, 0, 0]) - groundHeight(top + [0, 0, -11])).abs() < 0.01
                prop('p') { model '%s'; stands at: top }
                light 'ground', at: [top.x, groundHeight(top), top.z]""".formatted(Scripts.EXAMPLES.resolve("models/buoy.glb")));
        List<Actor> actors = new WorldSource(film).actorsAt(0).actors();

        assertThat(actors.get(0).poseAt(0).positionM())
                .isEqualTo(actors.get(1).poseAt(0).positionM());
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @Test
    void aClearingReachesOnlyTheNaturalIslandThatItIsOn() {
        Film film = load("def isle = nearestIsland(); location isle; clearing at: [30, 0], radius: 20");

        assertThat(Scripts.sample(film, 0).islands())
                .hasSizeGreaterThan(1)
                .flatMap(island -> island.spec().clearings())
                .containsExactly(new Clearing(new Vec2(30, 0), 20, Clearing.ClearingKind.BARE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            lighthouse 'l', style: 'stoen'      | Did you mean 'stone'?
            lighthouse 'l', beams: 9            | from 0 to 8
            lighthouse 'l', period: 0.s         | from 0.5
            island 'cove'; summit('cvoe')       | Did you mean 'cove'?
            headland(3)                         | a name in quotes or nearestIsland()
            (0..32).each { lighthouse 'l' + it } | 'lighthouse' at most 32 times
            1001.times { clearing at: [it, 0] } | 'clearing' at most 1000 times
            clearing radius: 20                 | needs the argument 'at:'
            clearing at: [0, 0], radius: 0      | from 1 to 2000 m
            """)
    void aMistakeIsNamed(String body, String message) {
        assertThat(new Scripts(folder).shotRefusal(body)).hasMessageContaining(message);
    }
}
