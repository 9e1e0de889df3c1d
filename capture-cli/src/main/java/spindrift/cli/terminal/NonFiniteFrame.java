package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.stream.Collectors;
import spindrift.core.frame.Pixel;
import spindrift.farm.artifact.Manifest;

/** A frame whose NaN or infinite pixels were filled from their neighbours, with the first of those pixels. */
public record NonFiniteFrame(String script, long frame, Pixel first) {
    private static final int MAX_LISTED = 10;

    static List<NonFiniteFrame> allIn(Manifest manifest) {
        String script = manifest.script();
        return manifest.frames().stream()
                .flatMap(row -> row.nonFinite().stream().map(pixel -> new NonFiniteFrame(script, row.frame(), pixel)))
                .toList();
    }

    /** Returns a sentence to append to a result, or nothing if there are no such frames. */
    static String summary(List<NonFiniteFrame> frames) {
        if (frames.isEmpty()) {
            return "";
        }
        String listed =
                frames.stream().limit(MAX_LISTED).map(NonFiniteFrame::text).collect(Collectors.joining("; "));
        String rest = frames.size() > MAX_LISTED ? "; the manifest lists the rest" : "";
        return " NaN or infinite pixels were filled from their neighbours in "
                + UnitFormat.counted(frames.size(), "frame") + ": " + listed + rest + ".";
    }

    private String text() {
        return "frame " + frame + " of " + script + " at x " + first.x() + ", y " + first.y();
    }

    static void describe(List<NonFiniteFrame> frames, ArrayNode rows) {
        frames.forEach(filled -> rows.addObject()
                .put("script", filled.script)
                .put("frame", filled.frame)
                .put("x", filled.first.x())
                .put("y", filled.first.y()));
    }
}
