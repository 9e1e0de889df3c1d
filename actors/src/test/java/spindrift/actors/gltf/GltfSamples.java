package spindrift.actors.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import spindrift.actors.model.TextureImage;

/** Builds a glTF file by changing parts of one that has a single triangle. JSON is given with single quotes. */
final class GltfSamples {
    private static final JsonMapper MAPPER = new JsonMapper();

    private final ObjectNode root;

    /** Creates a file whose accessor 0 and buffer view 0 hold (0, 0, 0), (1, 0, 0) and (0, 1, 0). */
    GltfSamples() throws IOException {
        root = (ObjectNode) parse("""
                {'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}], 'materials': [{}],
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}]}""");
        view(floats(0, 0, 0, 1, 0, 0, 0, 1, 0));
    }

    private static JsonNode parse(String json) throws IOException {
        return MAPPER.readTree(json.replace('\'', '"'));
    }

    static byte[] floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    /** Returns the colour map of a model's first submesh. */
    static TextureImage colourMapOf(GltfModel model) {
        return model.submeshes().get(0).material().maps().colour().orElseThrow();
    }

    /** Adds the next buffer view, in a buffer of its own. */
    GltfSamples view(byte[] bytes) {
        root.withArrayProperty("bufferViews")
                .addObject()
                .put("buffer", root.path("buffers").size())
                .put("byteLength", bytes.length);
        root.withArrayProperty("buffers")
                .addObject()
                .put("byteLength", bytes.length)
                .put(
                        "uri",
                        "data:application/gltf-buffer;base64,"
                                + Base64.getEncoder().encodeToString(bytes));
        return this;
    }

    GltfSamples view(String hex) {
        return view(HexFormat.of().parseHex(hex.replace(" ", "")));
    }

    /** Adds the next accessor. */
    GltfSamples accessor(String members) throws IOException {
        root.withArrayProperty("accessors").add(parse("{" + members + "}"));
        return this;
    }

    /** Sets the member of an object that a JSON pointer names. */
    GltfSamples set(String pointer, String json) throws IOException {
        JsonPointer path = JsonPointer.compile(pointer);
        root.withObject(path.head()).set(path.last().getMatchingProperty(), parse(json));
        return this;
    }

    GltfSamples primitive(String member, String json) throws IOException {
        return set("/meshes/0/primitives/0/" + member, json);
    }

    /** Makes an image the material's colour map, and gives the triangle a UV map. */
    GltfSamples textured(String uri) throws IOException {
        return accessor("'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC2'")
                .primitive("attributes/TEXCOORD_0", "1")
                .set("/materials/0/pbrMetallicRoughness/baseColorTexture", "{'index': 0}")
                .set("/textures", "[{'source': 0}]")
                .set("/images", "[{'uri': '" + uri + "'}]");
    }

    String text() {
        return root.toString();
    }

    Path write(Path folder) throws IOException {
        return Files.writeString(folder.resolve("sample.gltf"), text());
    }
}
