package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Creates the JSON objects that commands print. */
public final class Json {
    /** The version of the JSON output. Within one version, keys may be added but never removed or changed. */
    public static final int FORMAT_VERSION = 1;

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** Returns a new top-level object, which has the format version. */
    public static ObjectNode document() {
        return object().put("formatVersion", FORMAT_VERSION);
    }
}
