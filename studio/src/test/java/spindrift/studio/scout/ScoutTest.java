package spindrift.studio.scout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.sky.weather.Fog;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.Recipe;
import spindrift.world.query.IslandFilter;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class ScoutTest {
    private static final String EXAMPLE = "an atoll within 40 km with a storm behind it near sunset";

    @TempDir
    Path folder;

    /** Returns where a world position falls in the image, from -1 to 1 both ways, with up positive. */
    private static Vec2 screenPosition(SceneSnapshot sample, Vec3 worldM) {
        CameraPose camera = sample.camera();
        Vec3 ray = worldM.minus(sample.eyeM());
        assertThat(ray.dot(camera.forward())).isPositive();
        return new Vec2(ray.dot(camera.right()), ray.dot(camera.up()) * 16 / 9)
                .times(1 / ray.dot(camera.forward()) / camera.tanHalfWidth());
    }

    private static void assertInView(SceneSnapshot sample, Vec3 worldM) {
        Vec2 place = screenPosition(sample, worldM);
        assertThat(Math.max(Math.abs(place.x()), Math.abs(place.z()))).isLessThan(0.95);
    }

    private List<SceneSnapshot> ends(long seed, ScoutMatch match) {
        WorldSource source = new WorldSource(
                ScriptLoader.load(ScoutResult.write(folder, seed, match).script(), Overrides.NONE));
        return List.of(source.snapshotAt(0), source.snapshotAt(source.timeline().frameCount() - 1));
    }

    @Test
    void eachScriptHasTheAtollInViewWithAStormBehindItNearSunset() {
        List<ScoutMatch> matches = new Scout(4).find(ScoutQueryParser.parse(EXAMPLE), 3);

        assertThat(matches)
                .hasSize(3)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(ScoutMatch::score).reversed());
        for (SceneSnapshot sample :
                matches.stream().flatMap(match -> ends(4, match).stream()).toList()) {
            Island atoll = sample.islands().stream()
                    .filter(island -> island.centreM().equals(sample.locationM()))
                    .findFirst()
                    .orElseThrow();
            assertThat(atoll.spec().recipe()).isEqualTo(Recipe.ATOLL);
            assertThat(atoll.centreM().length()).isLessThan(40_000);
            List<Vec3> shore = IntStream.range(0, 12)
                    .mapToObj(
                            hour -> Vec2.ofBearing(30 * hour).times(atoll.spec().radiusM()))
                    .map(offM -> atoll.centreM().plus(offM).atHeight(0))
                    .toList();
            shore.forEach(point -> assertInView(sample, point));
            assertThat(shore)
                    .anyMatch(point -> Math.abs(screenPosition(sample, point).x()) > 0.5);
            assertThat(sample.sky().weather().storms()).anySatisfy(cell -> {
                assertThat(cell.intensity()).isGreaterThanOrEqualTo(0.59);
                assertInView(sample, cell.centreM().atHeight(2000));
                assertThat(cell.centreM()
                                .minus(atoll.centreM())
                                .dot(sample.camera().forward().flat()))
                        .isGreaterThan(5000);
            });
            assertThat(sample.sky().sunAndMoon().sun().elevationDeg()).isBetween(0.0, 10.0);
            assertThat(sample.sky().sunAndMoon().sun().x()).isNegative();
            assertThat(sample.sky().weather().at(sample.eyeM().flat()).rain()).isZero();
        }
    }

    private SceneSnapshot best(String sentence) {
        return ends(1, new Scout(1).find(ScoutQueryParser.parse(sentence), 1).get(0))
                .get(0);
    }

    @Test
    void theScriptGetsTheRequestedSunFogOrClearSky() {
        SceneSnapshot backlit = best("an island named varingworth with the sun behind it in the next 9 days");
        SceneSnapshot foggy = best("an island named Varingworth in fog at dawn");
        SceneSnapshot clear = best("an island named Varingworth under a clear sky near noon");

        assertInView(backlit, backlit.eyeM().plus(backlit.sky().sunAndMoon().sun()));
        assertThat(clear.weather().cloudCover()).isLessThanOrEqualTo(0.2);
        assertThat(clear.sky().sunAndMoon().sun().elevationDeg()).isGreaterThan(50);
        Fog fog = foggy.sky().weather().fog();
        assertThat(fog.strength()).isGreaterThan(0.35);
        assertThat(IntStream.range(0, 36)
                        .mapToObj(step -> fog.bankAt(
                                foggy.locationM().plus(Vec2.ofBearing(10 * step).times(400)))))
                .anyMatch(bank -> bank > 0.5)
                .anyMatch(bank -> bank < 0.1);
    }

    @Test
    void withNoMatchItSuggestsChangesThatWork() {
        ScoutQuery query = ScoutQueryParser.parse(EXAMPLE);
        ScoutQuery foggy = ScoutQueryParser.parse("an atoll within 43 km in fog in the afternoon in the next 20 days");

        assertThat(new Scout(1).find(query, 3)).isEmpty();
        assertThat(String.join(" ", new Scout(1).suggestions(query))).contains("no atoll", "--within 43km", "--seed 4");
        assertThat(new Scout(1).find(query.withPlace(Vec2.ZERO, 43_000), 1)).isNotEmpty();
        assertThat(new Scout(1).find(foggy, 1)).isEmpty();
        assertThat(String.join(" ", new Scout(1).suggestions(foggy)))
                .contains("--light sunrise")
                .doesNotContain("--days");
    }

    @Test
    void anEditedScriptIsKeptAndAThumbnailShowsItsOwnScript() throws IOException {
        ScoutMatch match = new Scout(1)
                .find(ScoutQueryParser.parse("an island named Varingworth in the next 1 day"), 1)
                .get(0);
        Path first = ScoutResult.write(folder, 1, match).script();
        assertThat(ScoutResult.write(folder, 1, match).script()).isEqualTo(first);
        Files.writeString(first, "// mine");

        ScoutResult result = ScoutResult.write(folder, 1, match).withThumbnail(state -> {
            assertThat(state.samples().get(0).locationM())
                    .isEqualTo(match.island().centreM());
            return new Frame(new FrameSize(2, 1), new byte[] {1, 2, 3, 4, 5, 6});
        });

        assertThat(first).hasContent("// mine");
        assertThat(ImageIO.read(result.thumbnail().orElseThrow().toFile()).getRGB(1, 0))
                .isEqualTo(0xff040506);
    }

    @Test
    void aSentenceSetsEveryPartOfAQueryAndRoundTrips() {
        ScoutQuery query = ScoutQueryParser.parse(
                " A Boreal spire called Ulvaholm, at dusk and in the fog within 2500 m of -3km, 4.5 km from day 7 in the next 2 days? ");

        assertThat(query)
                .isEqualTo(new ScoutQuery(
                        new IslandFilter(Optional.of(Recipe.SPIRE), Optional.of(Biome.BOREAL), Optional.of("Ulvaholm")),
                        new Vec2(-3000, 4500),
                        2500,
                        Backdrop.FOG,
                        TimeOfDay.SUNSET,
                        7,
                        2));
        for (Backdrop backdrop : Backdrop.values()) {
            for (TimeOfDay light : TimeOfDay.values()) {
                ScoutQuery other = query.withSky(backdrop, light);
                assertThat(ScoutQueryParser.parse(other.sentence())).isEqualTo(other);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            an atoll with a kraken        | from 'with a kraken'
            ""                            | with a storm behind it
            an archipelago                | crescent, isthmus
            an atoll within 40 miles      | from 'miles'
            an atoll at dawn at dusk      | time of day twice
            an atoll within 9000 km       | at most 600 km
            an atoll in the next 0 days   | from 1 to 365
            """)
    void whatIsNotUnderstoodIsRefused(String sentence, String cure) {
        assertThatThrownBy(() -> ScoutQueryParser.parse(sentence))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cure);
    }
}
