package spindrift.world.scene;

import com.fasterxml.jackson.databind.jsontype.NamedType;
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

    /** Version 8 names each scene's frame source, and has one list of entities. */
    private static void from7(ObjectNode scene) {
        scene.put("kind", "world");
        EntityListMigration.apply(scene);
    }
}
