package spindrift.film.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import spindrift.film.SceneFormat;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.FrameSources;

/** Upgrades the JSON of a saved film to the current format, one version at a time. */
final class FilmMigration {
    static final int OLDEST_VERSION = 6;

    /** The film's own steps, by the version that each upgrades from. {@link SceneFormat} has those of its scenes. */
    private static final Map<Integer, BiConsumer<JsonNode, AssetReferences>> STEPS = Map.of(6, FilmMigration::from6);

    private FilmMigration() {}

    /** Upgrades a saved film in place, and adds any content that a step takes out of it to {@code assets}. */
    static void upgrade(JsonNode saved, int savedVersion, AssetReferences assets) {
        for (int version = savedVersion; version < FilmJson.FORMAT_VERSION; version++) {
            STEPS.getOrDefault(version, (film, unused) -> {}).accept(saved, assets);
            for (JsonNode scene : saved.path("film").path("scenes")) {
                for (FrameSourceType type : FrameSources.all()) {
                    upgradeScene(scene, version, type);
                }
            }
        }
    }

    /** Before version 8 a scene has no kind, and belongs to whichever source has a step for that version. */
    private static void upgradeScene(JsonNode scene, int version, FrameSourceType type) {
        String kind = type.sceneKind();
        Consumer<ObjectNode> step = type.sceneFormat().migrations().get(version);
        boolean owned = scene.path("kind").asText(kind).equals(kind);
        if (step != null && owned && scene instanceof ObjectNode object) {
            step.accept(object);
        }
    }

    /** Version 6 holds an asset in Base64 at each use, and version 7 holds its hash there. */
    private static JsonNode from6(JsonNode node, AssetReferences assets) {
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
}
