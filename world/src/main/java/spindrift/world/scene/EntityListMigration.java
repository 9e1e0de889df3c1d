package spindrift.world.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Converts a saved scene's {@code cast}, which has three lists up to version 7, to one list of {@code entities}. */
final class EntityListMigration {
    private EntityListMigration() {}

    /** Converts a scene in place. One whose lists are missing gets no entities key, and is rejected as damaged. */
    static void apply(ObjectNode scene) {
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
