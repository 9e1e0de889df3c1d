package spindrift.golden.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import spindrift.golden.compare.FlipScore;

/** Builds the report's page: one HTML file with its style, code and data, which loads only the images beside it. */
final class HtmlPage {
    private HtmlPage() {}

    static String of(Review review, Path folder) {
        ObjectNode data = JsonNodeFactory.instance.objectNode().put("tally", review.totals());
        data.put("pass", review.passes());
        data.putPOJO("skipped", review.skipped());
        data.put("approveAll", review.approveAll().orElse(null));
        review.faults().forEach(data.putArray("faults")::add);
        ArrayNode rows = data.putArray("entries");
        for (ReviewEntry entry : review.worstFirst()) {
            ObjectNode row = rows.addObject()
                    .put("name", entry.name())
                    .put("verdict", entry.verdict().word())
                    .put("pass", entry.verdict().passes())
                    .put("approve", entry.approve().orElse(null))
                    .put("expected", urlOf(entry.images().expected(), folder))
                    .put("actual", urlOf(entry.images().actual(), folder))
                    .put("heatMap", urlOf(entry.images().heatMap(), folder));
            entry.sentences().forEach(row.putArray("sentences")::add);
            row.putPOJO("masks", entry.masks());
            entry.score()
                    .map(FlipScore::worstWindow)
                    .filter(worst -> worst.mean() > 0)
                    .ifPresent(worst -> row.putPOJO("worst", worst));
        }
        // No "<" is left in the data, so no name can end its element. It goes in last, so nothing in it is replaced.
        return resource("page.html")
                .replace("/* style */", resource("page.css"))
                .replace("/* code */", resource("viewer.js") + resource("page.js"))
                .replace("/* data */", data.toString().replace("<", "\\u003c"));
    }

    private static @Nullable String urlOf(Optional<Path> picture, Path folder) {
        return picture.map(file -> ReportImages.urlOf(folder, file)).orElse(null);
    }

    private static String resource(String name) {
        URL file = Resources.getResource(HtmlPage.class, name);
        return Uncheck.get(() -> Resources.toString(file, StandardCharsets.UTF_8));
    }
}
