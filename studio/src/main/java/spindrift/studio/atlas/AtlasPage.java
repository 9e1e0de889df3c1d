package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Builds the atlas's page as one HTML text, with its style, code and data inside. */
final class AtlasPage {
    /** The scripts in the order in which they run. They share their top-level names. */
    private static final List<String> SCRIPTS =
            List.of("data.js", "labels.js", "border.js", "weather.js", "chart.js", "search.js", "page.js");

    private AtlasPage() {}

    static String html(ObjectNode atlasJson) {
        // JavaScript would round a long seed.
        ObjectNode data =
                atlasJson.deepCopy().put("seed", atlasJson.path("seed").asText());
        // Escaping "<" keeps a name from closing the element. The data goes last, so nothing in it is replaced.
        return resource("page.html")
                .replace("/* style */", resource("page.css"))
                .replace("/* code */", SCRIPTS.stream().map(AtlasPage::resource).collect(Collectors.joining()))
                .replace("/* data */", data.toString().replace("<", "\\u003c"));
    }

    private static String resource(String name) {
        try (InputStream stream = Objects.requireNonNull(AtlasPage.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
