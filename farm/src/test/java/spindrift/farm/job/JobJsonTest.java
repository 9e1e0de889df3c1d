package spindrift.farm.job;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import spindrift.farm.artifact.Manifest;

class JobJsonTest {
    @Test
    void onlyAnOptionalKeyMayBeMissingFromARecord() {
        String row = "{\"frame\":1,\"shot\":\"a\",\"time\":0,\"fingerprint\":\"f\",\"hash\":\"h\"}";

        assertThat(JobJson.parse(row, Manifest.Row.class).orElseThrow().nonFinite())
                .isEmpty();
        assertThat(JobJson.parse(row.replace("\"frame\":1,", ""), Manifest.Row.class))
                .isEmpty();
        assertThat(JobJson.parse(row.replace("\"shot\":\"a\",", ""), Manifest.Row.class))
                .isEmpty();
    }
}
