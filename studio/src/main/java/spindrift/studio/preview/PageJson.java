package spindrift.studio.preview;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import spindrift.studio.lint.Finding;
import spindrift.world.film.Film;
import spindrift.world.state.ShotRange;

/** What the page is told. Frames count through the film. */
final class PageJson {
    private PageJson() {}

    static ObjectNode edition(Path script, Edition edition) {
        ObjectNode keys = JsonNodeFactory.instance.objectNode();
        keys.put("edition", edition.number()).put("script", script.toString());
        edition.cut().ifPresent(cut -> putFilm(keys.putObject("film"), cut));
        edition.trouble().ifPresent(trouble -> putTrouble(keys.putObject("error"), trouble));
        return keys;
    }

    private static void putFilm(ObjectNode keys, Cut cut) {
        Film film = cut.timeline().film();
        keys.put("fps", film.rate().perSecond())
                .put("width", film.size().width())
                .put("height", film.size().height());
        ArrayNode shots = keys.putArray("shots");
        for (ShotRange range : cut.shots()) {
            shots.addObject()
                    .put("name", range.shot().name())
                    .put("first", range.first())
                    .put("last", range.last());
        }
    }

    private static void putTrouble(ObjectNode keys, Trouble trouble) {
        keys.put("message", trouble.message())
                .put("file", trouble.file().orElse(""))
                .put("line", trouble.line());
        ArrayNode excerpt = keys.putArray("excerpt");
        trouble.excerpt()
                .forEach((line, text) -> excerpt.addObject().put("line", line).put("text", text));
    }

    static ObjectNode camera(Cut cut, long frame) {
        Stance stance = Stance.of(cut.timeline().cameraAt(frame));
        ObjectNode keys = JsonNodeFactory.instance.objectNode().put("time", cut.keyTimeAt(frame));
        keys.putObject("pose")
                .put("x", stance.atM().x())
                .put("y", stance.atM().y())
                .put("z", stance.atM().z())
                .put("yaw", stance.yawDeg())
                .put("pitch", stance.pitchDeg())
                .put("roll", stance.rollDeg())
                .put("lens", stance.lensMm());
        return keys;
    }

    static ArrayNode findings(Cut cut, List<Finding> findings) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        findings.forEach(finding ->
                finding.describe(list.addObject(), cut.timeline().film().rate()));
        return list;
    }
}
