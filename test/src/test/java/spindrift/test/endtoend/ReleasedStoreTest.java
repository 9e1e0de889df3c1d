package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.digest.Sha256;
import spindrift.farm.testing.OutputFiles;

/** Tests a farm store that version 0.1.0 wrote, with one finished job of three frames. The sample is never changed. */
class ReleasedStoreTest {
    private static final Path SAMPLE = Spindrift.ROOT.resolve("test/src/test/resources/stored/store-1");
    private static final String JOB = "aab239009984027f";

    @TempDir
    Path folder;

    private Path store;

    @BeforeEach
    void copyStore() throws IOException {
        store = folder.resolve("store");
        FileUtils.copyDirectory(SAMPLE.toFile(), store.toFile());
    }

    private static List<String> hashesIn(Path folder, String names) throws IOException {
        List<String> hashes = new ArrayList<>();
        for (String name : OutputFiles.in(folder)) {
            if (name.matches(names)) {
                hashes.add(Sha256.of(folder.resolve(name)));
            }
        }
        return hashes;
    }

    @Test
    void everyImageVideoAndSoundIsFetchedWithItsManifest() throws IOException {
        Path out = folder.resolve("out");

        Spindrift.run(
                        "farm",
                        "fetch",
                        JOB,
                        "--store",
                        store,
                        "-o",
                        out + "/#.png",
                        "-o",
                        out + "/#.exr",
                        "-o",
                        out + "/a.mp4",
                        "-o",
                        out + "/a.wav")
                .expect(0);

        assertThat(hashesIn(out, ".*(png|exr|mp4|wav)"))
                .hasSize(8)
                .containsExactlyInAnyOrderElementsOf(hashesIn(store, "(pictures|results)/.*"));
        JsonMapper json = new JsonMapper();
        assertThat(json.readTree(out.resolve("a.manifest.json").toFile()))
                .isEqualTo(json.readTree(
                                store.resolve("jobs/" + JOB + "/result.json").toFile())
                        .get("manifest"));
    }

    @Test
    void everyFileIsCountedAndCanBePruned() {
        JsonNode parts = Spindrift.run("cache", "--store", store, "--json")
                .expect(0)
                .json()
                .get("parts");
        Spindrift.run("cache", "--store", store, "--prune", "--max-size", 0).expect(0);

        assertThat(Stream.of("pictures", "results", "jobs")
                        .map(part -> parts.at("/" + part + "/count").asInt()))
                .containsExactly(6, 2, 1);
        assertThat(OutputFiles.in(store)).containsExactly("store.json");
    }
}
