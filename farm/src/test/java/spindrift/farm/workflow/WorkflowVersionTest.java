package spindrift.farm.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.protobuf.ByteString;
import io.temporal.api.common.v1.Payload;
import io.temporal.common.converter.GlobalDataConverter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.core.build.CodeHash;
import spindrift.core.build.CodeHashWriter;
import spindrift.farm.testing.OutputFiles;

/** Tests what keeps the workflows of different releases apart, and their records readable by one another. */
class WorkflowVersionTest {
    /** A running job's memo, as version 0.1.0 wrote it. */
    private static final String RELEASED_MEMO = """
            {"framesDone":6,
            "nextChunk":200,
            "pin":{"chunks":200,"node":{"build":"e5a18b3bfb55e9291c1b9c672a2a24e10358c222b371e9ec43f19e6ac2787715","device":"llvmpipe (LLVM 15.0.6, 256 bits), 4.5 (Core Profile) Mesa 22.3.6, AuthenticAMD","name":"old","software":true,"store":"c3140648"},
            "run":"c15e0cdb-4620-3662-839e-4f10fe004362"},"ticket":{"frames":400,"job":{"text":"1ddafc30cbf3f3d7"},"script":"b","store":"c3140648",
            "terms":{"chunkFrames":2,"force":false,"heartbeatS":20,"priority":3,"requiredDevice":""}}}""";

    @Test
    void theQueueIsNamedByTheCodeOfTheWorkflowPackageAndNoOther() {
        String folder = "spindrift/farm/workflow";
        List<String> covered = new CodeHashWriter(Path.of(System.getProperty("spindrift.root")))
                .coveredBy("farm", JobWorkflow.class.getName());

        assertThat(covered)
                .containsExactlyInAnyOrderElementsOf(
                        OutputFiles.in(Path.of(System.getProperty("spindrift.root"), "farm/src/main/java", folder))
                                .stream()
                                .filter(name -> !name.equals("package-info.java"))
                                .map(name -> folder + "/" + name)
                                .toList());
        assertThat(JobWorkflow.QUEUE).contains(CodeHash.of(JobWorkflow.class).substring(0, 12));
    }

    private static JsonNode payloadOf(Record data) throws IOException {
        return new JsonMapper()
                .readTree(GlobalDataConverter.get()
                        .toPayload(data)
                        .orElseThrow()
                        .getData()
                        .toByteArray());
    }

    @Test
    void theMemoAndHeartbeatsKeepTheirReleasedKeys() throws IOException {
        Payload released = Payload.newBuilder()
                .putMetadata("encoding", ByteString.copyFromUtf8("json/plain"))
                .setData(ByteString.copyFromUtf8(RELEASED_MEMO))
                .build();

        JobProgress progress = GlobalDataConverter.get().fromPayload(released, JobProgress.class, JobProgress.class);

        assertThat(payloadOf(progress)).isEqualTo(new JsonMapper().readTree(RELEASED_MEMO));
        assertThat(payloadOf(new Heartbeat("one", "frame 2")))
                .isEqualTo(new JsonMapper().readTree("{\"node\":\"one\",\"doing\":\"frame 2\"}"));
    }
}
