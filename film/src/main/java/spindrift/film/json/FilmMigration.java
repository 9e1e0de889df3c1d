package spindrift.film.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;

/** Upgrades the JSON of a film saved in an older format. */
final class FilmMigration {
    static final int OLDEST_VERSION = 6;

    private FilmMigration() {}

    /**
     * Converts version 6 to 7. Version 6 holds an asset in Base64 at each use, and version 7 holds its hash there.
     *
     * @param assets receives the content that is taken out
     */
    static JsonNode from6(JsonNode node, AssetReferences assets) {
        if (node instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                list.set(index, from6(list.get(index), assets));
            }
        } else if (node instanceof ObjectNode object) {
            if (object.has("content") && object.has("digest")) {
                return TextNode.valueOf(assets.addBase64(object.get("content").asText()));
            }
            if (object.has("columns") && object.has("samples")) {
                object.put("samples", assets.addBase64(object.get("samples").asText()));
            }
            if (object.has("side") && object.has("entries")) {
                object.put("entries", assets.addBase64(object.get("entries").asText()));
            }
            object.properties().forEach(member -> member.setValue(from6(member.getValue(), assets)));
        }
        return node;
    }

    /** Converts version 7 to 8, in which each scene names its frame source. */
    static void from7(JsonNode saved) {
        saved.path("film").path("scenes").forEach(scene -> {
            if (scene instanceof ObjectNode object) {
                object.put("kind", "world");
            }
        });
    }
}
