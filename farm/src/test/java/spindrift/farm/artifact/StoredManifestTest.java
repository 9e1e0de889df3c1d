package spindrift.farm.artifact;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import spindrift.farm.job.JobJson;

/** Opens a manifest that a release wrote. The sample never changes: a new version adds one. */
class StoredManifestTest {
    @Test
    void version1OpensWhole() throws IOException {
        Path file = Path.of(System.getProperty("spindrift.root"), "farm/src/test/resources/stored/manifest-1.json");
        Manifest manifest = JobJson.read(file, Manifest.class).orElseThrow();
        JsonMapper mapper = new JsonMapper();

        assertThat(mapper.readTree(JobJson.text(manifest))).isEqualTo(mapper.readTree(file.toFile()));
    }
}
