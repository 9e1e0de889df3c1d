package spindrift.golden.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.file.FileGuard;
import spindrift.encoder.image.PngReader;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.review.ReportWriter;

/** Opens a report that release 0.1.0 wrote, so that renaming a field cannot change a stored key unnoticed. */
class ReleasedReportTest {
    private static final ReportFolder RELEASED = new ReportFolder(
            Path.of(System.getProperty("spindrift.root"), "golden-frames/src/test/resources/released-report"));

    @TempDir
    Path folder;

    @Test
    void everyKeyAndValueSurvivesAMerge() throws IOException {
        FileGuard files = new FileGuard();

        ReportIndex merged = ReportMerger.merge(List.of(RELEASED), ReportWriter.open(folder, files), files);

        assertThat(merged.faults(true)).isEmpty();
        JsonMapper json = new JsonMapper();
        assertContains(
                json.readTree(ReportWriter.indexIn(folder).toFile()),
                json.readTree(ReportWriter.indexIn(RELEASED.folder()).toFile()));
    }

    private static void assertContains(JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            expected.properties().forEach(entry -> assertContains(actual.required(entry.getKey()), entry.getValue()));
        } else if (expected.isArray()) {
            IntStream.range(0, expected.size()).forEach(i -> assertContains(actual.required(i), expected.get(i)));
        } else {
            assertThat(actual).isEqualTo(expected);
        }
    }

    @Test
    void itsFrameCanBeApproved() {
        Approver.ApprovalRequest request = new Approver.ApprovalRequest(
                List.of("film/sea/one"), Optional.of(folder), false, false, Optional.empty());

        new Approver(RELEASED, folder).approve(request);

        GoldenId id = new GoldenId("film/sea/one", "32x18-draft");
        Baseline baseline = new Baseline(folder, id, "");
        assertThat(baseline.hasPixels(PngReader.read(RELEASED.actual(id)))).isTrue();
        assertThat(baseline.provenance().orElseThrow().device()).isEqualTo("llvmpipe, AuthenticAMD");
    }
}
