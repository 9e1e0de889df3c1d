package spindrift.actors.gltf;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes small glTF files by hand, so that every number in them is known. */
public final class GltfWriter {
    public static final String ONE_NODE = "\"nodes\": [{\"mesh\": 0}]";

    private final List<String> buffers = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();
    private String primitive = "";

    /** Starts a file with a square, 2 m across and facing +z: positions in accessor 0, uvs in accessor 1. */
    public static GltfWriter square() {
        return new GltfWriter()
                .floats("VEC3", 6, -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0)
                .floats("VEC2", 6, 0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0);
    }

    /** Adds the next accessor. */
    public GltfWriter floats(String type, int count, float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        accessors.add("{\"bufferView\": %s, \"componentType\": 5126, \"type\": \"%s\", \"count\": %s}"
                .formatted(views.size(), type, count));
        views.add("{\"buffer\": %s, \"byteLength\": %s}".formatted(buffers.size(), bytes.capacity()));
        buffers.add("{\"byteLength\": %s, \"uri\": \"data:application/octet-stream;base64,%s\"}"
                .formatted(bytes.capacity(), Base64.getEncoder().encodeToString(bytes.array())));
        return this;
    }

    /** Adds JSON members to the mesh's primitive. */
    public GltfWriter primitive(String members) {
        primitive += ", " + members;
        return this;
    }

    /** Writes the file, whose one mesh is the square with one material and any extra attributes. */
    public Path write(Path folder, String attributes, String material, String rest) throws IOException {
        return Files.writeString(folder.resolve("model.gltf"), """
                {"asset": {"version": "2.0"}, "buffers": %s, "bufferViews": %s, "accessors": %s, "materials": [{%s}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1%s}, "material": 0%s}]}], %s}
                """.formatted(
                        buffers, views, accessors, material, attributes, primitive, rest));
    }

    /** Returns the JSON members that make an image texture 0, and the square the only node. */
    public static String textured(String uri) {
        return ONE_NODE
                + ", \"samplers\": [{\"magFilter\": 9728}], \"textures\": [{\"source\": 0, \"sampler\": 0}], \"images\": [{\"uri\": \""
                + uri + "\"}]";
    }

    /** Writes a PNG with one row of pixels. */
    public static void png(Path file, int... argb) throws IOException {
        BufferedImage picture = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        ImageIO.write(picture, "png", file.toFile());
    }
}
