package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Builds the atlas's page as one HTML text, with its style, code and data inside. */
final class AtlasPage {
    /** The scripts in the order in which they run. They share their top-level names. */
    private static final List<String> SCRIPTS =
            List.of("data.js", "labels.js", "border.js", "weather.js", "chart.js", "search.js", "page.js");

    private AtlasPage() {}

    static String html(ObjectNode atlasJson) throws IOException {
        StringBuilder code = new StringBuilder();
        for (String script : SCRIPTS) {
            code.append(resource(script));
        }
        // JavaScript would round a long seed.
        ObjectNode data =
                atlasJson.deepCopy().put("seed", atlasJson.path("seed").asText());
        // Escaping "<" keeps a name from closing the element. The data goes last, so nothing in it is replaced.
        return resource("page.html")
                .replace("/* style */", resource("page.css"))
                .replace("/* code */", code)
                .replace("/* data */", data.toString().replace("<", "\\u003c"));
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(AtlasPage.class, name), StandardCharsets.UTF_8);
    }
}
