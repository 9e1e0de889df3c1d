package spindrift.golden.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import spindrift.core.file.FileGuard;

class SummariesTest {
    @Test
    void junitParsesAndMarkdownKeepsNamesAsText(@TempDir Path folder) throws Exception {
        Review review = SampleReviews.review(folder);
        ReportWriter.open(folder, new FileGuard())
                .publish(new Review(
                        review.entries(), List.of("Shard 2/3 is \u0001 missing."), review.approveAll(), List.of()));

        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("junit.xml").toFile());
        Element suite = (Element) xml.getElementsByTagName("testsuite").item(0);
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .containsExactly("4", "2", "1");
        assertThat(Stream.of("testcase", "failure", "error")
                        .map(tag -> xml.getElementsByTagName(tag).getLength()))
                .containsExactly(4, 2, 1);
        assertThat(((Element) xml.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .isEqualTo(SampleReviews.HOSTILE);

        List<String> lines = Files.readAllLines(folder.resolve("summary.md"));
        assertThat(lines).contains("### Golden frames fail", "1 passed, 2 failed.", "    spindrift approve");
        assertThat(lines).filteredOn(line -> line.startsWith("|")).hasSize(4).allSatisfy(row -> {
            assertThat(row.split("\\|", -1)).hasSize(5);
            assertThat(row).doesNotContain("<", "`", "[", "*");
        });
    }
}
