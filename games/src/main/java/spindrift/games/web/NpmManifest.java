package spindrift.games.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import spindrift.games.take.GameFile;

/** Reads a package.json. */
public final class NpmManifest {
    private static final JsonMapper JSON = new JsonMapper();

    private NpmManifest() {}

    /** Returns its JSON, which is missing if the file is damaged. */
    public static JsonNode of(GameFile file) {
        try {
            return JSON.readTree(file.content().bytes());
        } catch (IOException e) {
            return JSON.missingNode();
        }
    }
}
