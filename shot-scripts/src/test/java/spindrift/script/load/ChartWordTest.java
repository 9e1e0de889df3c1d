package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.text.BundledFont;
import spindrift.engine.render.CameraView;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.film.source.SoundSignal;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.world.chart.ChartItem;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.chart.Polyline;
import spindrift.world.source.WorldSource;

class ChartWordTest {
    /** The ship sails east at 5 m/s, from 500 m west of the scene's origin. */
    private static final String SCENE =
            "scene('s') { location([2000, 1000]); ship('tern') { start at: [-500, 0], heading: 90, speed: 5; %s }; %s }\n";

    @TempDir
    Path folder;

    private static String script(String ship, String scene, String shot) {
        return SCENE.formatted(ship, scene) + "shot('map', scene: 's') { duration 4.s\n" + shot + "\n}";
    }

    private Film load(String ship, String scene, String shot) {
        return new Scripts(folder).load(script(ship, scene, shot));
    }

    private static ChartItem chartAt(Film film, long frame) {
        return Scripts.sample(film, frame).chart().orElseThrow();
    }

    @Test
    void theTrackIsTheSimulatedOneAndTheFrameHoldsTheVoyage() {
        Film film = load("contract 'Mail', to: [2500, -900]", "", "chart 'tern', until: 200.s");
        List<Vec2> trackM = chartAt(film, 0).sheet().voyage().trackM();
        CameraPose last = new WorldSource(film).timeline().cameraAt(119);
        CameraView view = new CameraView(Vec2.ZERO, last, film.size(), Vec2.ZERO);

        assertThat(trackM.get(0)).isEqualTo(new Vec2(1500, 1000));
        assertThat(trackM.get(trackM.size() - 1).distanceTo(new Vec2(2500, 1000)))
                .isLessThan(5);
        assertThat(Stream.of(new Vec3(-500, 0, 0), new Vec3(2500, 0, -900)))
                .map(pointM ->
                        Math.abs(view.project(pointM.minus(last.position())).x()))
                .allSatisfy(across -> assertThat(across).isBetween(0.7, 0.9));
        assertThat(List.of(
                        chartAt(film, 0).track(),
                        chartAt(film, 0).course(),
                        chartAt(film, 119).track(),
                        chartAt(film, 119).course()))
                .containsExactly(0.0, 0.0, 1.0, 1.0);
    }

    @Test
    void aClaimAndAFulfilledContractAppearWhereTheShipWasAtTheirTimes() {
        ChartVoyage voyage = chartAt(
                        load(
                                "claim 'i', at: 50.s; contract 'Mail', to: [300, 0], within: 50",
                                "",
                                "chart 'tern', until: 200.s",
                                "island 'i', at: [0, -900], radius: 60"),
                        0)
                .sheet()
                .voyage();

        assertThat(voyage.claimOn(new Vec2(2000, 100)).orElseThrow().along()).isCloseTo(0.25, within(0.01));
        assertThat(voyage.marks().get(0).along().orElseThrow()).isCloseTo(0.75, within(0.01));
    }

    private Film load(String ship, String scene, String shot, String island) {
        return new Scripts(folder).load(script(ship, scene, shot).replaceFirst("; ship\\(", "; " + island + "; ship("));
    }

    @Test
    void theTrackOfALaterSceneStartsInTheEarlierOne() {
        Film film = new Scripts(folder).load(SCENE.formatted("", "") + """
                shot('one', scene: 's', from: 99.s) { duration 1.s; camera { key 0.s, at: [0, 9, 0] } }
                scene('t', after: 's') { }
                shot('map', scene: 't') { duration 1.s; chart 'tern', until: 100.s }
                """);
        Polyline track = new Polyline(chartAt(film, 30).sheet().voyage().trackM());

        assertThat(track.at(0).distanceTo(new Vec2(1500, 1000))).isLessThan(1);
        assertThat(track.length()).isCloseTo(1000, within(5.0));
    }

    @Test
    void byDefaultItShowsAllThatHasBeenFilmedAndItsUntilCountsAsFilmed() {
        Film film = new Scripts(folder).load(SCENE.formatted("", "") + """
                shot('one', scene: 's', from: 59.s) { duration 1.s; camera { key 0.s, at: [0, 9, 0] } }
                shot('so-far', scene: 's') { duration 1.s; chart 'tern' }
                shot('later', scene: 's') { duration 1.s; dissolve 0.2.s; chart 'tern', until: 100.s }
                scene('t', after: 's') { }
                shot('next', scene: 't') { duration 1.s; chart 'tern' }
                """);

        assertThat(Stream.of(30, 75, 90))
                .map(frame -> Math.round(
                        new Polyline(chartAt(film, frame).sheet().voyage().trackM()).length() / 5))
                .containsExactly(60L, 100L, 101L);
    }

    @Test
    void aWideChartHasTheNaturalIslandsByTheirNames() {
        Film film = load("", "", "chart 'tern', centre: [-2000, -1000], width: 200.km, tilt: 0");
        Archipelago world = new Archipelago(film.seed());

        assertThat(chartAt(film, 0).sheet().islands())
                .map(island -> island.name().text())
                .containsAll(world.within(Vec2.ZERO, 55_000).map(world::nameOf).toList())
                .isNotEmpty();
    }

    @Test
    void aFrameGoesStaleWhenAnythingThatItShowsChanges() {
        String fixed = "chart 'tern', centre: [0, 0], width: 5.km";
        String island = "island 'i', at: [0, -900], radius: 60";
        List<Film> films = List.of(
                load("", "", fixed, island),
                load("", "", fixed, island + ", seed: 9"),
                load("", "", fixed, island.replace("'i'", "'j'")),
                load("claim 'i'", "", fixed, island),
                load("claim 'i', colour: '#123456'", "", fixed, island),
                load("contract 'Mail', to: 'i'", "", fixed, island),
                load("contract 'Rum', to: 'i'", "", fixed, island),
                load("", "ship('other') { start at: [900, 0] }", fixed, island),
                load("", "", fixed + ", until: 9.s", island),
                load("", "", fixed + ", title: 'Other'", island),
                load("", "", fixed + ", track: 0.1", island));

        assertThat(films)
                .map(film -> new WorldSource(film).stateAt(60).renderHashes())
                .doesNotHaveDuplicates();
    }

    @Test
    void aSavedFilmKeepsItsChartAndItsFont() throws IOException {
        Files.copy(
                Path.of(
                        System.getProperty("spindrift.root"),
                        "shot-scripts/src/test/resources/assets/square-kanji.ttf"),
                folder.resolve("kanji.ttf"));
        Film film = load("contract '海 $1 <b>', to: [900, 0]", "", "chart 'tern', font: 'kanji.ttf'");
        Film saved = FilmJson.read(FilmJson.write(film));
        ChartSheet sheet = chartAt(saved, 0).sheet();

        assertThat(saved).isEqualTo(film);
        assertThat(sheet.texts())
                .contains(new ChartText("海 $1 <b>"))
                .allSatisfy(text -> assertThat(text.layOut(BundledFont.ITALIC, sheet.fonts(), 0)
                                .missing())
                        .isEmpty());
    }

    @Test
    void itSoundsOfTheSeaAsACameraAtTheShipDoesWithNoShip() {
        WorldSource chart = new WorldSource(load("", "", "chart 'tern', until: 0.s"));
        WorldSource empty = new WorldSource(new Scripts(folder).load("""
                scene('s') { location([2000, 1000]) }
                shot('map', scene: 's') { duration 4.s; camera { key 0.s, at: [-500, 15, 0], yaw: 0, pitch: 0 } }
                """));
        Function<WorldSource, List<Float>> samples = source -> {
            SoundSignal signal = source.soundOf(source.timeline().shots().get(0));
            return LongStream.range(0, 2000)
                    .mapToObj(sample -> signal.at(0, sample))
                    .toList();
        };

        assertThat(samples.apply(chart)).anyMatch(sample -> sample != 0).isEqualTo(samples.apply(empty));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            | chart 'tren'                                            | Did you mean 'tern'?
            | chart 'tern', width: 1                                  | from 300 to 300000 m
            | chart 'tern', width: 1e9                                | from 300 to 300000 m
            | chart 'tern', centre: [0, keys([0.s, 0], [1.s, 900.km])], width: 9.km | centre moves
            | chart 'tern', track: 2                                  | from 0 to 1
            | chart 'tern', tilt: 80                                  | from 0 to 50
            | chart 'tern', until: 20_000.s                           | at most 4 hours
            | chart 'tern', title: ' '                                | 1 to 80 characters
            | chart 'tern', title: '海'                               | U+6D77
            | chart 'tern', font: 'serif'                             | font files
            | chart 'tern', widht: 900                                | Did you mean 'width'?
            | chart 'tern'; camera { key 0.s, at: [0, 9, 0] }         | has no camera
            | chart 'tern'; only 'tern'                               | cannot have 'only'
            | chart 'tern'; chart 'tern'                              | twice
            contract '海', to: [9, 9]        | chart 'tern'           | U+6D77
            contract 'Far', to: [900.km, 0]  | chart 'tern'           | 'centre:' and 'width:'
            """)
    void badInputIsRefusedAtItsLine(@Nullable String ship, String shot, String message) {
        BadInputException error = new Scripts(folder).refusal(script(Objects.requireNonNullElse(ship, ""), "", shot));

        assertThat(error).hasMessageContaining(message);
        assertThat(error.line()).hasValue(3);
    }
}
