package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.CutList;
import spindrift.farm.job.RenderJob;
import spindrift.film.ScriptInfo;
import spindrift.film.source.Selection;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.state.WorldSource;

class CutListTest {
    private static final String FILM = """
            film { size 32, 18 }
            shot('wide') { duration 10.frames; camera { at 0, 9, 0 } }
            shot('l été') { duration 8.frames; dissolve 5.frames; camera { at 0, 5, 0 } }
            """;

    @TempDir
    Path folder;

    private JsonNode tracksOf(String output) throws IOException {
        Path script = Fixtures.script(folder, FILM);
        WorldSource source = new WorldSource(ScriptLoader.load(
                script, new Overrides(Optional.empty(), Optional.empty(), Map.of(), Optional.of(3L))));
        RenderJob job = new RenderJob(
                ScriptInfo.of(script),
                Selection.wholeFilm(source),
                RenderSettings.of(source.film().size(), Quality.DRAFT),
                List.of(OutputPattern.parse(folder + "/" + output)));
        new CutList(job).write(folder.resolve("film.otio"));
        return new JsonMapper().readTree(folder.resolve("film.otio").toFile()).at("/tracks/children");
    }

    @Test
    void clipsLieInsideTheirHandlesWithADissolveBetween() throws IOException {
        JsonNode tracks = tracksOf("{shot}.mp4");
        JsonNode video = tracks.at("/0/children");

        assertThat(tracks.findValuesAsText("kind")).containsExactly("Video", "Audio");
        assertThat(Stream.of(
                                "/0/source_range/start_time",
                                "/0/source_range/duration",
                                "/1/in_offset",
                                "/1/out_offset",
                                "/2/source_range/duration",
                                "/2/media_reference/available_range/duration")
                        .map(time -> video.at(time + "/value").asInt()))
                .containsExactly(3, 10, 2, 3, 8, 14);
        assertThat(Path.of(URI.create(video.at("/2/media_reference/target_url").asText())))
                .isEqualTo(folder.resolve("l été.mp4"));
    }

    @Test
    void picturesAreASequence() throws IOException {
        JsonNode media = tracksOf("{shot}/f0###.png").at("/0/children/0/media_reference");

        assertThat(Stream.of("target_url_base", "name_prefix", "frame_zero_padding", "name_suffix")
                        .map(key -> media.get(key).asText()))
                .containsExactly(folder.toUri() + "wide/", "f0", "3", ".png");
    }

    @Test
    void aSequencesPartsJoinIntoAUrlOfItsFile() throws IOException {
        JsonNode media = tracksOf("my media/{shot} #2 50%.###é?.png").at("/0/children/2/media_reference");

        String url = media.get("target_url_base").asText()
                + media.get("name_prefix").asText()
                + "0".repeat(media.get("frame_zero_padding").asInt())
                + media.get("name_suffix").asText();

        assertThat(Path.of(URI.create(url))).isEqualTo(folder.resolve("my media/l été #2 50%.000é?.png"));
    }

    @Test
    void aListIsReplacedUntilSomeoneEditsIt() throws IOException {
        tracksOf("{shot}.mp4");
        Path file = folder.resolve("film.otio");
        CutList.declare(file, new FileGuard());

        Files.writeString(file, Files.readString(file).replace("10.0", "9.0"));

        assertThatThrownBy(() -> CutList.declare(file, new FileGuard())).hasMessageContaining("unedited cut list");
    }

    @ParameterizedTest
    @CsvSource({
        "{shot}.mp4, 2, film.otio, --handles 3",
        "film.mp4, 3, film.otio, {shot}",
        "{shot}.mp4, 3, film.edl, .otio",
        "{shot}.mp4, -1, film.otio, from 0 to 1000"
    })
    void aListThatCouldNotBeCutIsRefusedBeforeRendering(String output, int handles, String list, String cure) {
        Spindrift.Run run = Spindrift.run(
                "render",
                Fixtures.script(folder, FILM),
                "-o",
                folder + "/" + output,
                "--handles",
                handles,
                "--cut-list",
                folder.resolve(list));

        assertThat(run.expect(2).err()).contains(cure);
        assertThat(Fixtures.filesIn(folder)).containsExactly("film.groovy");
    }
}
