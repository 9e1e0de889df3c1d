package spindrift.world.scene;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import spindrift.film.SceneFormat;

/** The kinds and migrations of a saved {@link WorldScene}. */
public final class WorldSceneFormat {
    public static final SceneFormat FORMAT = new SceneFormat(List.of(), Map.of(7, WorldSceneFormat::from7));

    private WorldSceneFormat() {}

    /** Version 8 names each scene's frame source. Earlier versions had only this one. */
    private static void from7(ObjectNode scene) {
        scene.put("kind", "world");
    }
}
