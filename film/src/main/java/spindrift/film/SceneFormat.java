package spindrift.film;

import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What a frame source adds to the saved film, besides its scene's own record.
 *
 * @param kinds the records inside its scenes that are one of several kinds, if no annotation lists them
 * @param migrations by format version, the step that upgrades one of its scenes from that version to the next
 */
public record SceneFormat(List<NamedType> kinds, Map<Integer, Consumer<ObjectNode>> migrations) {
    public static final SceneFormat PLAIN = new SceneFormat(List.of(), Map.of());
}
