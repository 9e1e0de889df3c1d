package spindrift.studio.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.film.Film;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.studio.Browser;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;

/** What the atlas's page says of a script's shots, storms and islands. The page has no tiles, which it does not need for that. */
@Tag("browser")
@ExtendWith(Browser.Shared.class)
@Timeout(120)
class AtlasPageTest {
    private static final String SCRIPT = """
            film { seed 7 }
            shot('harbour') {
                duration 1.s
                time '09:00'
                island 'Léon', recipe: 'plain', seed: 3, at: [-6000, 6000], radius: 60
                island 'Røst', recipe: 'plain', seed: 3, at: [-3000, 6000], radius: 60
                camera { at 0, 30, 6000 }
            }
            shot('squall') {
                duration 1.s
                time '17:40', day: 40
                weather { wind 9, from: 300; storm keys([0.s, 0], [9.s, 0.8]), at: [0, 0], radius: 1500 }
                camera { at 0, 30, 6000 }
            }
            shot('passing') {
                duration 1.s
                weather { storm 0.3, at: [keys([0.s, 0], [60.s, 3000]), -6000], radius: 1500 }
                camera { at 0, 30, 6000 }
            }
            """;

    @TempDir
    static Path folder;

    private static Browser browser;
    private static ObjectNode data;

    @BeforeAll
    static void open(Browser shared) throws IOException {
        WorldSource source = new WorldSource(load(SCRIPT));
        MapArea area = new MapArea(Vec2.ZERO, 9000);
        data = AtlasJson.of(
                Atlas.build(
                        ScriptOverlay.of(source, source.timeline().shots()),
                        area,
                        new WeatherDays(0, 1),
                        false,
                        share -> {}),
                List.of());
        browser = shared;
    }

    private static Film load(String script) throws IOException {
        return ScriptLoader.load(Files.writeString(folder.resolve("film.groovy"), script), Overrides.NONE);
    }

    @BeforeEach
    void showPage() throws IOException {
        show(data);
    }

    private static void show(ObjectNode atlas) throws IOException {
        browser.get(Files.writeString(folder.resolve("index.html"), AtlasPage.html(atlas))
                .toUri()
                .toString());
    }

    private static void choose(String words) {
        browser.find("#search").clear();
        browser.find("#search").sendKeys(words, Keys.ENTER);
    }

    @Test
    void theClockFollowsAShotToADayThatIsNotMappedAndBack() {
        choose("squall camera");
        assertThat(browser.text("#clock")).isEqualTo("Day 40, 17:40");
        assertThat(browser.text("#sky")).containsPattern("Sun \\d° up at 2[67]\\d°");
        choose("harbour");
        assertThat(browser.text("#clock")).isEqualTo("Day 0, 09:00");
    }

    @Test
    void aStagedStormIsCountedAndDescribedWithItsTrueHeading() {
        browser.press("0");
        new Actions(browser).moveToElement(browser.find("#chart"), 8, 0).click().perform();
        assertThat(browser.text("#sky")).contains("2 staged");
        assertThat(browser.text("#place")).isEqualTo("Staged storm");
        assertThat(browser.text("#about")).as("downwind of 300°").contains("squall", "strength 0.8", "heading 120°");

        choose("passing storm");
        assertThat(browser.text("#about")).as("eastwards, north of the origin").contains("heading 90°", "faces 180°");
    }

    @Test
    void theCopiedLinesLoadOnlyInAFilmOfTheSameSeed() throws IOException {
        choose("leon");
        String shot = "\nshot('a') { duration 1.s\n" + browser.text("#lines") + "\ncamera { at 0, 9, 0 } }";

        assertThat(WorldScene.allOf(load("film { seed 7 }" + shot)).get(0).locationM())
                .isEqualTo(new Vec2(-6000, 6000));
        assertThatThrownBy(() -> load("film { seed 2 }" + shot))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("seed 7", "seed 2");
    }

    @ParameterizedTest
    @CsvSource({"plain, Léon Røst", "leon, Léon", "LE\u0301ON, Léon", "rost, Røst"})
    void aSearchFindsRecipesAndIgnoresAccents(String typed, String names) {
        browser.find("#search").sendKeys(typed);
        assertThat(browser.findElements(By.cssSelector("#list .name")))
                .map(WebElement::getText)
                .containsExactly(names.split(" ", -1));
    }

    private static String scale() {
        return browser.text("#length") + " " + browser.find("#bar").getCssValue("width");
    }

    @Test
    void keysWorkOnLoadAndAfterAClickInTheListButNotWhileTyping() {
        String opening = scale();
        browser.press("+");
        assertThat(scale()).isNotEqualTo(opening);
        browser.find("#list button").click();
        String close = scale();
        browser.press("/", "-0");
        assertThat(scale()).isEqualTo(close);
        browser.find("#in").click();
        browser.press("-", "-");
        assertThat(scale()).isNotEqualTo(close);
    }

    /** Six islands as near each other as the world's own can be, on a map of the default size. */
    @ParameterizedTest
    @ValueSource(ints = {90, 260, 70, 45, 0})
    void inACrowdedChainEachNameIsByItsOwnIsland(int bearingDeg) throws IOException {
        ObjectNode crowded = data.deepCopy().put("radius", 50_000);
        crowded.putArray("tracks");
        crowded.putArray("islands");
        for (int index = 0; index < 6; index++) {
            Vec2 atM = Vec2.ofBearing(bearingDeg).times(2600.0 * index);
            ObjectNode island = data.at("/islands/0").deepCopy();
            island.put("name", "Varingworth " + index).put("radius", 400).put("staged", false);
            island.putArray("at").add(atM.x()).add(atM.z());
            crowded.withArray("islands").add(island);
        }
        show(crowded);
        JsonNode drawn = new ObjectMapper().readTree((String) browser.executeScript("""
                chart.draw(now(), null);
                return JSON.stringify({names: chart.labels, islands: atlas.islands.map(island => chart.toScreen(island.at))})"""));

        List<Vec2> islands =
                drawn.get("islands").valueStream().map(AtlasPageTest::point).toList();
        assertThat(drawn.get("names")).hasSize(6).allSatisfy(name -> {
            JsonNode box = name.get("box");
            assertBelongs(
                    islands.get(Integer.parseInt(name.get("text").asText().substring("Varingworth ".length()))),
                    islands,
                    new LabelLayout.LabelBox(
                            new Vec2(box.get("left").asDouble(), box.get("top").asDouble()),
                            new Vec2(
                                    box.get("right").asDouble(),
                                    box.get("bottom").asDouble())),
                    name.get("leader").valueStream().map(AtlasPageTest::point).toList());
        });
    }

    private static Vec2 point(JsonNode pair) {
        return new Vec2(pair.get(0).asDouble(), pair.get(1).asDouble());
    }

    /** A name with no line is nearest to its own island. A line starts nearest to that island, and ends at the name. */
    private static void assertBelongs(Vec2 own, List<Vec2> islands, LabelLayout.LabelBox name, List<Vec2> line) {
        LabelLayout.LabelBox anchor = line.isEmpty() ? name : new LabelLayout.LabelBox(line.get(0), line.get(0));
        assertThat(islands)
                .filteredOn(other -> !other.equals(own))
                .allMatch(other -> distance(anchor, other) > distance(anchor, own) + 2);
        assertThat(distance(name, own)).isLessThan(70);
        if (!line.isEmpty()) {
            assertThat(distance(name, line.get(line.size() - 1))).isLessThan(2);
        }
    }

    private static double distance(LabelLayout.LabelBox box, Vec2 point) {
        return box.nearestTo(point).minus(point).length();
    }

    @ParameterizedTest
    @ValueSource(ints = {90, 110, 70, 45, 0})
    void onTheOverviewImageEachLabelIsByItsOwnIsland(int bearingDeg) {
        List<Vec2> chain = IntStream.range(0, 6)
                .mapToObj(index -> Vec2.ofBearing(bearingDeg).times(32.0 * index))
                .toList();
        LabelLayout layout = new LabelLayout(
                new LabelLayout.LabelBox(new Vec2(-600, -600), new Vec2(600, 600)),
                chain.stream()
                        .map(centre -> new LabelLayout.IslandCircle(centre, 15))
                        .toList());
        for (Vec2 island : chain) {
            LabelLayout.LabelPlacement name = layout.place(new LabelLayout.IslandCircle(island, 15), new Vec2(90, 18))
                    .orElseThrow();
            assertBelongs(island, chain, name.box(), name.leader());
        }
    }
}
