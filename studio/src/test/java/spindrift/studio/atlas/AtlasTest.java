package spindrift.studio.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;
import spindrift.core.math.Vec2;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.sky.weather.Climate;
import spindrift.studio.Browser;
import spindrift.terrain.cook.IslandMap;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;
import spindrift.world.weather.MarineConditions;

/** One small atlas of a script: its files, and its page in headless Chromium after its folder has been moved. */
@ExtendWith(Browser.Shared.class)
@Timeout(120)
class AtlasTest {
    private static final String MARKUP = "<img src=x onerror=document.title=1>";

    /** The world's own atoll Varingworth is 4 km west of this scene, and a storm passes at 15:15. */
    private static final String SCRIPT = """
            shot('%1$s') {
                duration 4.s
                time '15:20'
                location(-26400, -29000)
                island '%1$s', seed: 3, at: [600, 900], radius: 200
                ship('tern') { start at: [0, 0], heading: 90, speed: 5 }
                camera { at { t -> [-50 * t, 30, 100] } }
            }
            """.formatted(MARKUP);

    private static final Vec2 ATOLL_M = new Vec2(-30_401, -29_581);

    private static AtlasFolder folder;
    private static Atlas atlas;
    private static JsonNode json;

    @BeforeAll
    static void open(@TempDir Path temporary) throws IOException {
        WorldSource source = new WorldSource(
                ScriptLoader.load(Files.writeString(temporary.resolve("a.groovy"), SCRIPT), Overrides.NONE));
        MapArea area = new MapArea(new Vec2(-28_000, -28_400), 2500);
        atlas = Atlas.build(
                ScriptOverlay.of(source, source.timeline().shots()), area, new WeatherDays(0, 1), false, share -> {});
        new AtlasFolder(temporary.resolve("made")).write(atlas, share -> {});
        folder = new AtlasFolder(Files.move(temporary.resolve("made"), temporary.resolve("moved #2")));
        json = new ObjectMapper().readTree(folder.data().toFile());
    }

    private static Vec2 place(JsonNode pair) {
        return new Vec2(pair.get(0).asDouble(), pair.get(1).asDouble());
    }

    private static Stream<Vec2> points(JsonNode lines) {
        return lines.valueStream().flatMap(JsonNode::valueStream).map(AtlasTest::place);
    }

    @Test
    void theCoastIsTheCookedIslandsAndRiversRunOverLand() {
        JsonNode staged = json.at("/islands/0");
        Vec2 centreM = new Vec2(-25_800, -28_100);
        IslandMap cooked = IslandMap.exact(atlas.islands().get(0).island().spec());
        List<Vec2> trueCoast = cooked.contours(0).stream().flatMap(List::stream).toList();
        DoubleSummaryStatistics offM = points(staged.get("coast"))
                .mapToDouble(point -> trueCoast.stream()
                        .mapToDouble(other -> point.minus(centreM).minus(other).length())
                        .min()
                        .orElseThrow())
                .summaryStatistics();

        assertThat(json.get("formatVersion").asInt()).isEqualTo(1);
        assertThat(json.get("islands").findValuesAsText("name")).containsExactly(MARKUP, "Laninney", "Varingworth");
        assertThat(place(staged.get("at"))).isEqualTo(centreM);
        assertThat(offM.getAverage()).isLessThan(3);
        assertThat(staged.get("height").asDouble()).isCloseTo(cooked.summitM().y(), within(6.0));
        assertThat(points(staged.get("rivers")).filter(point -> cooked.heightM().at(point.minus(centreM)) > 0))
                .hasSizeGreaterThan(10);
        assertThat(points(staged.at("/depths/2/loops")))
                .isNotEmpty()
                .allMatch(point -> Math.abs(cooked.heightM().at(point.minus(centreM)) + 10) < 1);
    }

    @Test
    void tracksAreInTheWorldsFrame() {
        JsonNode camera = json.at("/tracks/0/points");
        JsonNode ship = json.at("/tracks/1/points");

        assertThat(place(camera.get(0))).isEqualTo(new Vec2(-26_400, -28_900));
        assertThat(place(camera.get(camera.size() - 1)).x()).isCloseTo(-26_400 - 50 * 119 / 30.0, within(0.1));
        assertThat(place(ship.get(ship.size() - 1))
                        .minus(new Vec2(-26_380, -29_000))
                        .length())
                .isLessThan(5);
    }

    @Test
    void atEveryScaleTheTilesHaveLandOnTheSummitAndBlueInTheLagoon() throws IOException {
        for (int scale = 1; scale <= 8; scale *= 2) {
            assertThat(blueness(place(json.at("/islands/0/summit")), scale)).isNegative();
            assertThat(blueness(ATOLL_M.plus(new Vec2(-120, 0)), scale)).isGreaterThan(25);
        }
        assertThat(ImageIO.read(folder.image().toFile()).getWidth()).isGreaterThan(1000);
    }

    private static int blueness(Vec2 worldM, int scale) throws IOException {
        long x = (long) Math.floor(worldM.x() / scale);
        long y = (long) Math.floor(worldM.z() / scale);
        Path file = folder.tiles().resolve(scale + "m_" + Math.floorDiv(x, 256) + "_" + Math.floorDiv(y, 256) + ".png");
        int colour = ImageIO.read(file.toFile()).getRGB(Math.floorMod(x, 256), Math.floorMod(y, 256));
        return (colour & 0xff) - (colour >> 16 & 0xff);
    }

    @Test
    void theWeatherIsTheWorldsOwn() {
        MapArea area = new MapArea(new Vec2(-30_000, -25_000), 10_000);
        ObjectNode weather = JsonNodeFactory.instance.objectNode();
        new WeatherDays(0, 1).writeTo(weather, ScriptOverlay.none(1), area);
        JsonNode moment = weather.at("/moments/61");

        assertThat(moment.get("time").asText()).isEqualTo("15:15");
        assertThat(moment.get("storms")).anySatisfy(storm -> {
            assertThat(storm.get("strength").asDouble()).isGreaterThan(0.5);
            assertThat(MarineConditions.natural(1, 15.25, place(storm.get("at")))
                            .weather()
                            .storm())
                    .isCloseTo(storm.get("strength").asDouble(), within(0.01));
        });
    }

    @Test
    void theFogsRowsRunEastFromTheNorthWest() {
        ObjectNode weather = JsonNodeFactory.instance.objectNode();
        new WeatherDays(1, 1).writeTo(weather, ScriptOverlay.none(3), new MapArea(Vec2.ZERO, 25_000));
        JsonNode fog = weather.at("/moments/16/fog");
        int side = weather.get("fogSide").asInt();
        Climate climate = new Climate(3);

        assertThat(fog.get(side * (side - 1)).asDouble())
                .isGreaterThan(fog.get(side - 1).asDouble() + 20)
                .isCloseTo(100 * climate.fog(28 * 3600, new Vec2(-25_000, 25_000)), within(0.5));
        assertThat(weather.at("/moments/56/fog")).isEmpty();
    }

    private static Vec2 clicked(Browser browser, int right, int down) {
        new Actions(browser)
                .moveToElement(browser.find("#chart"), right, down)
                .click()
                .perform();
        Matcher lines = Pattern.compile("location\\((-?\\d+), (-?\\d+)\\)")
                .matcher(browser.find("#lines").getText());
        assertThat(lines.find()).isTrue();
        return new Vec2(Double.parseDouble(lines.group(1)), Double.parseDouble(lines.group(2)));
    }

    /** Returns the scale that the scale bar shows. */
    private static double metresPerPixel(Browser browser) {
        String[] length = browser.find("#length").getText().split(" ", -1);
        return Double.parseDouble(length[0])
                * (length[1].equals("km") ? 1000 : 1)
                / Double.parseDouble(browser.find("#bar").getCssValue("width").replace("px", ""));
    }

    @Test
    @Tag("browser")
    void thePagePansAndZoomsAndItsScaleBarIsTrue(Browser browser) {
        browser.get(folder.page().toUri().toString());
        double scale = metresPerPixel(browser);
        Vec2 middleM = clicked(browser, 0, 0);
        assertThat(middleM.x() - clicked(browser, -200, 0).x()).isCloseTo(200 * scale, within(2.0));

        new Actions(browser)
                .moveToElement(browser.find("#chart"))
                .clickAndHold()
                .moveByOffset(100, -60)
                .release()
                .perform();
        assertThat(clicked(browser, 100, -60).minus(middleM).length()).isLessThan(2 * scale);

        browser.find("#in").click();
        assertThat(metresPerPixel(browser)).isCloseTo(scale / 2, within(0.01));
        new Actions(browser)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(browser.find("#chart")), 0, 240)
                .perform();
        browser.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
        assertThat(metresPerPixel(browser)).isCloseTo(scale, within(0.01));
    }

    @Test
    @Tag("browser")
    void aSearchAndTheSliderGiveLinesThatAScriptTakes(Browser browser, @TempDir Path temporary) throws IOException {
        browser.get(folder.page().toUri().toString());
        assertThat(browser.find("#clock").getText()).isEqualTo("Day 0, 15:15");
        browser.find("#search").sendKeys("temperate atoll");
        assertThat(browser.findElements(By.cssSelector("#list .name")))
                .map(WebElement::getText)
                .containsExactly("Varingworth");
        browser.find("#search").sendKeys(Keys.ENTER);
        browser.find("#hour").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);

        Path script = Files.writeString(
                temporary.resolve("b.groovy"),
                "shot('a') { duration 1.s\n" + browser.find("#lines").getText() + "\ncamera { at 0, 9, 0 } }");
        WorldScene scene =
                WorldScene.allOf(ScriptLoader.load(script, Overrides.NONE)).get(0);
        assertThat(scene.locationM()).isEqualTo(ATOLL_M);
        assertThat(scene.start().seconds()).isEqualTo(15.75 * 3600);
    }

    @Test
    @Tag("browser")
    void tilesAndTracksAreDrawnAndANameStaysText(Browser browser) throws IOException {
        browser.get(folder.page().toUri().toString());
        browser.executeAsyncScript("""
                const frame = () => new Promise(requestAnimationFrame);
                frame().then(() => Promise.all([...chart.images.values()].map(image => image.decode())))
                    .then(frame).then(frame).then(arguments[0])""");
        BufferedImage shot =
                ImageIO.read(new ByteArrayInputStream(browser.find("#chart").getScreenshotAs(OutputType.BYTES)));
        int[] pixels = shot.getRGB(0, 0, shot.getWidth() * 3 / 4, shot.getHeight(), null, 0, shot.getWidth());

        assertThat(IntStream.of(pixels)
                        .filter(pixel -> pixel == (0xff000000 | MapColours.DEPTH_TINTS.get(1)))
                        .count())
                .isGreaterThan(500);
        assertThat(IntStream.of(pixels).filter(pixel -> pixel == 0xffa8236b).count())
                .isGreaterThan(40);
        assertThat(browser.findElements(By.cssSelector("#list .name")))
                .map(WebElement::getText)
                .containsExactly(MARKUP, "tern", MARKUP, "Laninney", "Varingworth");
        browser.findElements(By.cssSelector("#list button")).get(2).click();
        assertThat(browser.find("#place").getText()).isEqualTo(MARKUP);
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(browser.getTitle()).isEqualTo("Spindrift atlas");
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }
}
