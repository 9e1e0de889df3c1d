package spindrift.studio.preview;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import spindrift.world.film.Film;
import spindrift.world.state.ShotRange;

/** Builds the JSON responses to the preview page. Frames are film frame numbers. */
final class PageJson {
    private PageJson() {}

    static ObjectNode edition(String serverId, Path script, Edition edition) {
        ObjectNode keys = JsonNodeFactory.instance.objectNode();
        keys.put("server", serverId)
                .put("edition", edition.number())
                .put("reading", edition.reading())
                .put("script", script.toString());
        edition.cut().ifPresent(cut -> putFilm(keys.putObject("film"), cut, edition.versions()));
        edition.trouble().ifPresent(trouble -> putTrouble(keys.putObject("error"), trouble));
        return keys;
    }

    private static void putFilm(ObjectNode keys, Cut cut, List<ShotVersion> versions) {
        Film film = cut.source().film();
        keys.put("fps", film.rate().perSecond())
                .put("width", film.size().width())
                .put("height", film.size().height());
        ArrayNode shots = keys.putArray("shots");
        for (int index = 0; index < versions.size(); index++) {
            ShotRange range = cut.shots().get(index);
            shots.addObject()
                    .put("name", range.shot().name())
                    .put("since", versions.get(index).since())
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
        Stance stance = Stance.keyAt(cut.source(), frame);
        ObjectNode keys = JsonNodeFactory.instance
                .objectNode()
                .put("time", cut.keyTimeAt(frame))
                .put("lift", Stance.liftM(cut.source().timeline().locate(frame)));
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

    static ObjectNode lint(Cut cut, BackgroundLint.Result result) {
        ObjectNode keys = JsonNodeFactory.instance
                .objectNode()
                .put("unchecked", result.unchecked().sentence().orElse(""));
        ArrayNode list = keys.putArray("findings");
        result.findings()
                .forEach(finding ->
                        finding.describe(list.addObject(), cut.source().film().rate()));
        return keys;
    }
}
