package spindrift.golden.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import spindrift.encoder.file.PngLayout;

/** Finds the images of a report from release 0.1.0, which has no list of them, by its page and its index. */
final class LegacyReportImages {
    private static final Pattern PAGE_URL =
            Pattern.compile("\"(?:expected|actual|heatMap)\":\"((?:[^\"%]|%\\p{XDigit}{2})++)\"");
    private static final Pattern SUFFIX = Pattern.compile("\\.(expected|actual|heat)\\.png$");

    private LegacyReportImages() {}

    /** Returns the images' paths, relative to the folder. Some may not exist. */
    static List<String> in(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        if (ReportFile.PAGE.isOursIn(folder)) {
            PAGE_URL.matcher(new String(Files.readAllBytes(ReportFile.PAGE.in(folder)), StandardCharsets.UTF_8))
                    .results()
                    .forEach(url -> names.add(ReportImages.decode(url.group(1))));
        }
        if (ReportFile.INDEX.isOursIn(folder)) {
            for (JsonNode result : resultsIn(ReportFile.INDEX.in(folder))) {
                String stem = result.at("/id/name").asText() + "."
                        + result.at("/id/variant").asText();
                String family = result.path("baselineFamily").asText();
                names.add(stem + (family.isEmpty() ? "" : "@" + family) + ".expected.png");
                names.add(stem + ".actual.png");
                names.add(stem + ".heat.png");
            }
        }
        return names;
    }

    private static JsonNode resultsIn(Path index) throws IOException {
        JsonMapper mapper = new JsonMapper();
        try {
            return mapper.readTree(index.toFile()).path("results");
        } catch (JsonProcessingException e) {
            return mapper.createArrayNode();
        }
    }

    /** Whether a file that the report names can be one that it wrote. All but a heat map may be copies of any image. */
    static boolean looksOurs(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && SUFFIX.matcher(file.toString()).find()
                && (!file.toString().endsWith(".heat.png") || PngLayout.isOurs(file));
    }

    /** Whether a file is left from a still earlier {@code compare}, as the heat map beside it shows. */
    static boolean isLeftover(Path file) {
        return looksOurs(file)
                && looksOurs(Path.of(SUFFIX.matcher(file.toString()).replaceFirst(".heat.png")));
    }
}
