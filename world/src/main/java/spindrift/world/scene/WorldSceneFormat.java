package spindrift.world.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import spindrift.actors.EntityTypes;
import spindrift.film.SceneFormat;

/** The kinds and migrations of a saved {@link WorldScene}. */
public final class WorldSceneFormat {
    public static final SceneFormat FORMAT = new SceneFormat(
            EntityTypes.ALL.stream().map(type -> new NamedType(type.savedAs())).toList(),
            Map.of(7, WorldSceneFormat::from7));

    private WorldSceneFormat() {}

    /**
     * Version 8 names each scene's frame source, and merges the three lists of its {@code cast} into {@code entities}.
     * A scene whose lists are missing gets no entities key, and is rejected as damaged.
     */
    private static void from7(ObjectNode scene) {
        scene.put("kind", "world");
        JsonNode cast = scene.path("cast");
        if (cast.path("ships") instanceof ArrayNode ships
                && cast.path("props") instanceof ArrayNode props
                && cast.path("wildlife") instanceof ArrayNode wildlife) {
            scene.remove("cast");
            scene.putArray("entities")
                    .addAll(withKind(ships, "ship"))
                    .addAll(withKind(props, "prop"))
                    .addAll(wildlife);
        }
    }

    private static ArrayNode withKind(ArrayNode entities, String kind) {
        for (JsonNode entity : entities) {
            if (entity instanceof ObjectNode object) {
                object.put("kind", kind);
            }
        }
        return entities;
    }
}
