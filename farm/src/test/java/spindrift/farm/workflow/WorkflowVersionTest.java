package spindrift.farm.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.core.digest.Sha256;

/** Keeps the workflows' task queue in step with their code, which the build's hash does not cover. */
class WorkflowVersionTest {
    @Test
    void theQueueIsNamedByTheCodeOfTheWorkflowPackage() throws IOException {
        StringBuilder code = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/spindrift/farm/workflow"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".java"))
                    .sorted()
                    .toList()) {
                code.append(Files.readString(file)
                        .replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|import [\\w.]+;|CODE_HASH = \"\\w+\"|\\s", ""));
            }
        }

        assertThat(JobWorkflow.CODE_HASH)
                .as("JobWorkflow.CODE_HASH, which must be set to the expected value when the workflow's code changes")
                .isEqualTo(Sha256.of(code.toString().getBytes(StandardCharsets.UTF_8))
                        .substring(0, 12));
        assertThat(JobWorkflow.QUEUE).contains(JobWorkflow.CODE_HASH);
    }
}
