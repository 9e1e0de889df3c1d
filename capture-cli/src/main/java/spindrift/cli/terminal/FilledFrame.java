package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.stream.Collectors;
import spindrift.engine.frame.Pixel;
import spindrift.farm.piece.Manifest;

/** A frame whose NaN or infinite pixels were filled from their neighbours, with the first of those pixels. */
public record FilledFrame(String script, long frame, Pixel first) {
    private static final int MOST_IN_TEXT = 10;

    static List<FilledFrame> allIn(Manifest manifest) {
        return manifest.frames().stream()
                .flatMap(row ->
                        row.nonFinite().map(pixel -> new FilledFrame(manifest.script(), row.frame(), pixel)).stream())
                .toList();
    }

    /** Returns a sentence to append to a result, or nothing if there are no such frames. */
    static String summary(List<FilledFrame> frames) {
        if (frames.isEmpty()) {
            return "";
        }
        String listed =
                frames.stream().limit(MOST_IN_TEXT).map(FilledFrame::text).collect(Collectors.joining("; "));
        String rest = frames.size() > MOST_IN_TEXT ? "; the manifest lists the rest" : "";
        return " NaN or infinite pixels were filled from their neighbours in " + Units.counted(frames.size(), "frame")
                + ": " + listed + rest + ".";
    }

    private String text() {
        return "frame " + frame + " of " + script + " at x " + first.x() + ", y " + first.y();
    }

    static void describe(List<FilledFrame> frames, ArrayNode rows) {
        frames.forEach(filled -> rows.addObject()
                .put("script", filled.script)
                .put("frame", filled.frame)
                .put("x", filled.first.x())
                .put("y", filled.first.y()));
    }
}
