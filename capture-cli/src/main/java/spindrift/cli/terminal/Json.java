package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The JSON that commands print. */
public final class Json {
    /** Keys are only ever added within a version. */
    public static final int FORMAT_VERSION = 1;

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** The outermost object. */
    public static ObjectNode document() {
        return object().put("formatVersion", FORMAT_VERSION);
    }
}
