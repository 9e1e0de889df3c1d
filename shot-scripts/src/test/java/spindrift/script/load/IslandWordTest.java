package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class IslandWordTest {
    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private List<Island> islands(String body) {
        SceneSnapshot sample = Scripts.sample(scripts.loadShot(body), 0);
        // Natural islands are further away than any that a test places.
        return sample.islands().stream()
                .filter(island -> island.centreM().minus(sample.locationM()).length() < 12_000)
                .toList();
    }

    private String refusal(String body) {
        return scripts.shotRefusal(body).getMessage();
    }

    private static byte[] png(int type, int width, int height, IntBinaryOperator sample) throws IOException {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int index = 0; index < width * height; index++) {
            image.getRaster()
                    .setSample(index % width, index / width, 0, sample.applyAsInt(index % width, index / width));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private Grid heightsOf(byte[] png) {
        scripts.write("x.png", png);
        return islands("island 'x', heightmap: 'x.png', height: 100, radius: 200")
                .get(0)
                .spec()
                .heightmap()
                .orElseThrow()
                .heightsM(200);
    }

    @Test
    void anIslandTakesItsArgumentsFromAMapAndIsPlacedFromTheScenesOrigin() {
        String body = "def cove = [recipe: 'crescent', biome: 'arid', seed: 3, at: [0, -900], radius: 0.2.km, age: 1];"
                + " location 1.km, 0; island cove, 'cove'";
        assertThat(islands(body))
                .containsExactly(
                        new Island(new IslandSpec(3, Recipe.CRESCENT, Biome.ARID, 200, 1), new Vec2(1000, -900)));
    }

    @Test
    void anIslandsNameSeedsItOnlyWhereItHasNoSeed() {
        assertThat(islands("island 'a'")).isNotEqualTo(islands("island 'b'"));
        assertThat(islands("island 'a', seed: 4")).isEqualTo(islands("island 'b', seed: 4"));
    }

    @Test
    void naturalIslandsLieAwayFromTheOriginAndGiveWayToAScriptedOne() {
        Island natural =
                new Archipelago(1).within(Vec2.ZERO, 150_000).findFirst().orElseThrow();
        String there =
                "location([" + natural.centreM().x() + ", " + natural.centreM().z() + "]); ";
        assertThat(islands("")).isEmpty();
        assertThat(islands(there)).contains(natural);
        assertThat(islands(there + "island 'x', at: [500, 0]"))
                .hasSameSizeAs(islands(there))
                .doesNotContain(natural);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            island 'x', recipe: 'cresent'                   | plain, crescent, isthmus, mesa, atoll, spire, arch
            island 'x', recipe: 'cresent'                   | Did you mean 'crescent'?
            island 'x', biome: 'lunar'                      | tropical, temperate, arid, boreal, volcanic
            island 'x', radius: 50.km                       | from 60 to 1200 m
            island 'x', radius: 59                          | from 60 to 1200 m
            island 'x', age: 2                              | from 0 to 1
            island 'x', at: [0, 5, 0]                       | on the sea
            island 'x'; island 'x', at: [900, 0]            | Two islands
            island recipe: 'mesa'                           | Write it like
            island 'x', height: 50                          | heightmap:
            island 'x', heightmap: 'x.png', recipe: 'mesa'  | only one
            island 'x', heightmap: 'x.png', height: 400     | radius
            island 'x', heightmap: 'absent.png'             | absent.png is not a file
            island 'x', heightmap: 'shot.groovy'            | not a PNG
            """)
    void aBadIslandIsRejectedWithAdvice(String body, String hint) {
        assertThat(refusal(body)).contains(hint);
    }

    @Test
    void aHeightmapKeepsAllSixteenBitsWithNorthUp() throws IOException {
        Grid heights = heightsOf(png(BufferedImage.TYPE_USHORT_GRAY, 4, 2, (x, y) -> 1 + 10_000 * x + 20_000 * y));
        assertThat(heights.at(new Vec2(-150, -50))).isCloseTo(100 / 65_535.0, within(1e-6));
        assertThat(heights.at(new Vec2(150, -50))).isCloseTo(100 * 30_001 / 65_535.0, within(1e-4));
        assertThat(heights.at(new Vec2(150, 50))).isCloseTo(100 * 50_001 / 65_535.0, within(1e-4));
        assertThat(heights.at(new Vec2(0, 150))).isZero();
    }

    @Test
    void eightBitsAreReadWithNoGammaAndALargeImageIsAveraged() throws IOException {
        Grid heights = heightsOf(png(BufferedImage.TYPE_BYTE_GRAY, 1024, 64, (x, y) -> x % 2 * 102));
        assertThat(heights.side()).isLessThan(520);
        assertThat(heights.at(Vec2.ZERO)).isCloseTo(20, within(0.01));
    }

    @Test
    void anImageThatIsNotTerrainIsRejected() throws IOException {
        byte[] good = png(BufferedImage.TYPE_USHORT_GRAY, 16, 16, (x, y) -> 999 * x * y);
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 1;
        Map.of(
                        "cut short", Arrays.copyOf(good, good.length - 20),
                        "checksum", flipped,
                        "not a PNG", new byte[0],
                        "in colour", png(BufferedImage.TYPE_3BYTE_BGR, 4, 4, (x, y) -> 200),
                        "all black", png(BufferedImage.TYPE_BYTE_GRAY, 4, 4, (x, y) -> 0),
                        "9000x2", png(BufferedImage.TYPE_BYTE_GRAY, 9000, 2, (x, y) -> 9))
                .forEach((hint, bytes) -> {
                    scripts.write("x.png", bytes);
                    assertThat(refusal("island 'x', heightmap: 'x.png'")).contains("x.png", hint);
                });
    }

    @Test
    void aSavedFilmCarriesItsHeightmapAndTheStateFollowsEverySample() throws IOException {
        String body = "island 'x', heightmap: 'x.png'; island 'y', recipe: 'atoll', at: [2.km, 0]";
        scripts.write(
                "x.png", png(BufferedImage.TYPE_USHORT_GRAY, 8, 8, (x, y) -> x * y == 49 ? 50_001 : 1000 * x * y));
        String otherState = new WorldSource(scripts.loadShot(body)).stateAt(0).hash();
        Path file = scripts.write(
                "x.png", png(BufferedImage.TYPE_USHORT_GRAY, 8, 8, (x, y) -> x * y == 49 ? 50_000 : 1000 * x * y));
        Film film = scripts.loadShot(body);
        Files.delete(file);
        String json = FilmJson.write(film);

        assertThat(FilmJson.read(json)).isEqualTo(film);
        assertThat(new WorldSource(FilmJson.read(json)).stateAt(0).hash())
                .isEqualTo(new WorldSource(film).stateAt(0).hash())
                .isNotEqualTo(otherState);
        assertThatThrownBy(() -> FilmJson.read(json.replace("\"columns\":8", "\"columns\":9")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("damaged");
    }
}
