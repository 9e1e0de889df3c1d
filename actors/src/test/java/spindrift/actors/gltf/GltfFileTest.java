package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static spindrift.actors.gltf.GltfRefusalsTest.assertRefused;
import static spindrift.actors.gltf.GltfSamples.colourMapOf;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.TextureImage;
import spindrift.core.asset.Asset;
import spindrift.core.math.Vec3;

class GltfFileTest {
    private static final String COLOURED = "\"pbrMetallicRoughness\": {\"baseColorTexture\": {\"index\": 0}}";

    @TempDir
    Path folder;

    /** Returns the position of a vertex of the first submesh, in the file's own axes. */
    static Vec3 vertex(GltfModel model, int vertex, Double... controls) {
        Submesh submesh = model.submeshes().get(0);
        List<Joint> joints = model.joints(List.of(controls));
        int slots = submesh.jointsPerVertex();
        Vec3 sum = Vec3.ZERO;
        for (int slot = slots * vertex; slot < slots * (vertex + 1); slot++) {
            sum = sum.plus(joints.get((int) submesh.joints()[slot])
                    .transformPoint(submesh.mesh().position(vertex))
                    .times(submesh.weights()[slot]));
        }
        return new Vec3(-sum.x(), sum.y(), -sum.z());
    }

    static void assertAt(Vec3 found, double x, double y, double z) {
        assertThat(found.minus(new Vec3(x, y, z)).length()).as("%s", found).isLessThan(1e-5);
    }

    private static String animation(String path, String interpolation) {
        return """
                , "animations": [{"samplers": [{"input": 2, "output": 3, "interpolation": "%s"}],
                                  "channels": [{"sampler": 0, "target": {"node": 0, "path": "%s"}}]}]
                """.formatted(interpolation, path);
    }

    @Test
    void aChildIsScaledTurnedAndMovedByItsParent() throws IOException {
        String nodes = """
                "nodes": [{"children": [1], "translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [2, 2, 2]},
                          {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,3,0,1]}]
                """;

        assertAt(vertex(GltfFile.read(GltfWriter.square().write(folder, "", "", nodes)), 2), 10, 8, -2);
    }

    @Test
    void aMirroredNodeKeepsItsOutsideOut() throws IOException {
        GltfModel model = GltfFile.read(
                GltfWriter.square().write(folder, "", "", "\"nodes\": [{\"mesh\": 0, \"scale\": [-1, 1, 1]}]"));
        int[] corners = model.submeshes().get(0).mesh().indices();
        Vec3 first = vertex(model, corners[0]);

        assertAt(
                vertex(model, corners[1])
                        .minus(first)
                        .cross(vertex(model, corners[2]).minus(first))
                        .normalized(),
                0,
                0,
                1);
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 0.5, 2", "LINEAR, 2.5, 2", "LINEAR, -1.5, 2", "STEP, 1.9, 0"})
    void anAnimationIsInterpolatedAndRepeats(String interpolation, double timeS, double movedM) throws IOException {
        GltfWriter file = GltfWriter.square().floats("SCALAR", 2, 0, 2).floats("VEC3", 2, 0, 0, 0, 0, 0, 8);
        GltfModel model = GltfFile.read(
                file.write(folder, "", "", GltfWriter.ONE_NODE + animation("translation", interpolation)));

        assertAt(vertex(model, 2, 0.0, timeS), 1, 1, movedM);
    }

    @Test
    void aCubicAnimationFollowsItsTangents() throws IOException {
        // The cube of time, whose slope at 2 s is 12.
        GltfWriter file = GltfWriter.square()
                .floats("SCALAR", 2, 0, 2)
                .floats("VEC3", 6, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 9);
        GltfModel model = GltfFile.read(
                file.write(folder, "", "", GltfWriter.ONE_NODE + animation("translation", "CUBICSPLINE")));

        assertAt(vertex(model, 2, 0.0, 1.5), 1, 1, 3.375);
    }

    @Test
    void aSkinBlendsItsJointsAsTheyTurnAtAnEvenRate() throws IOException {
        float half = (float) Math.sqrt(0.5);
        float[] joints = new float[24];
        float[] weights = new float[24];
        for (int first = 0; first < 24; first += 4) {
            joints[first + 1] = 1;
            weights[first] = 0.5f;
            weights[first + 1] = 0.5f;
        }
        GltfWriter file = GltfWriter.square()
                .floats("SCALAR", 2, 0, 3)
                .floats("VEC4", 2, 0, 0, 0, 1, 0, half, 0, half)
                .floats("VEC4", 6, joints)
                .floats("VEC4", 6, weights)
                .floats(
                        "MAT4", 2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0,
                        0, -5, 0, 1);
        String nodes = """
                "nodes": [{}, {"translation": [0, 5, 0]}, {"mesh": 0, "skin": 0, "translation": [99, 0, 0]}],
                "skins": [{"joints": [0, 1], "inverseBindMatrices": 6}]
                """;
        GltfModel model = GltfFile.read(
                file.write(folder, ", \"JOINTS_0\": 4, \"WEIGHTS_0\": 5", "", nodes + animation("rotation", "LINEAR")));

        assertAt(vertex(model, 2, 0.0, 1.0), (1 + Math.cos(Math.PI / 6)) / 2, 1, -0.25);
    }

    @Test
    void anAssetHoldsItsTextureAndChangesWithIt() throws IOException {
        Path texture = folder.resolve("a b+c.png");
        Path file = GltfWriter.square().write(folder, "", COLOURED, GltfWriter.textured("a%20b+c.png"));
        GltfWriter.png(texture, 0x04010203);
        Asset first = GltfFile.read(file).asset();
        GltfWriter.png(texture, 0x04010204);
        Asset second = GltfFile.read(file).asset();
        Files.delete(texture);
        Files.delete(file);

        assertThat(first.digest()).isNotEqualTo(second.digest());
        assertThat(colourMapOf(GltfModel.of(first)).rgba()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void aTextureMayBeAJpeg() throws IOException {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 0x336699);
        ImageIO.write(picture, "jpg", folder.resolve("t.jpg").toFile());
        Path file = GltfWriter.square().write(folder, "", COLOURED, GltfWriter.textured("t.jpg"));
        byte[] rgba = colourMapOf(GltfFile.read(file)).rgba();

        assertThat(IntStream.range(0, 3).map(channel -> Math.abs((rgba[channel] & 0xFF) - 0x33 * (channel + 1))))
                .allMatch(error -> error <= 2);
    }

    @Test
    void greyAndPalettedTexturesKeepTheirLevels() throws IOException {
        Path file = GltfWriter.square().write(folder, "", COLOURED, GltfWriter.textured("t.png"));
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 100);
        BufferedImage paletted = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_INDEXED);
        paletted.setRGB(0, 0, 0xff336699);
        List<String> found = new ArrayList<>();
        for (BufferedImage picture : List.of(grey, paletted)) {
            ImageIO.write(picture, "png", folder.resolve("t.png").toFile());
            TextureImage image = colourMapOf(GltfFile.read(file));
            found.add(HexFormat.of().formatHex(image.rgba()));
        }

        assertThat(found).containsExactly("646464ff", "336699ff");
    }

    @Test
    void aMissingOrDamagedTextureIsNamed() throws IOException {
        Path file = GltfWriter.square().write(folder, "", COLOURED, GltfWriter.textured("hull.png"));
        assertRefused(file, "'hull.png'", "missing");

        Files.writeString(folder.resolve("hull.png"), "not a picture");
        assertRefused(file, "'hull.png'", "PNG");
    }

    @Test
    void aRequiredExtensionIsNamed() throws IOException {
        assertRefused(
                GltfWriter.square()
                        .write(
                                folder,
                                "",
                                "",
                                GltfWriter.ONE_NODE
                                        + ", \"extensionsRequired\": [\"KHR_texture_transform\", \"EXT_texture_avif\"]"),
                "requires EXT_texture_avif,");
    }

    @Test
    void noUrlIsFetchedAndNoAbsolutePathIsRead() throws IOException {
        Path texture = folder.resolve("t.png");
        GltfWriter.png(texture, 0);
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String url = "http://localhost:" + server.getLocalPort() + "/t.png";
            for (String uri : List.of(url, texture.toUri().toString(), texture.toString())) {
                assertRefused(GltfWriter.square().write(folder, "", COLOURED, GltfWriter.textured(uri)), uri, "no URL");
            }
            server.setSoTimeout(1);

            assertThatThrownBy(server::accept).isInstanceOf(java.net.SocketTimeoutException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"nodes\": [{\"mesh\": 7}]", "\"nodes\": [{\"mesh\": 0, \"children\": [0]}]", "\"nodes\": [{"})
    void aBrokenStructureIsRefused(String nodes) throws IOException {
        assertRefused(GltfWriter.square().write(folder, "", "", nodes), "model.gltf", "Export it");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 11, 19, 500, 100_000})
    void aFileThatIsCutShortIsRefused(int length) throws IOException {
        byte[] whole =
                Files.readAllBytes(Path.of(System.getProperty("spindrift.root"), "shot-scripts/shots/models/buoy.glb"));

        assertRefused(Files.write(folder.resolve("cut.glb"), Arrays.copyOf(whole, length)), "cut.glb", "Export it");
    }

    @Test
    void aGamesOwnModelsLoadWithTheirTextureAndAnimations() {
        String data = System.getProperty("spindrift.testData", "");
        assumeTrue(!data.isBlank(), "needs Kenney's models under -Dspindrift.testData");
        GltfModel character = GltfFile.read(Path.of(data, "models/character.glb"));

        assertThat(character.animations()).containsExactly("static", "idle", "walk", "jump");
        assertThat(character.submeshes()).hasSize(6);
        assertThat(character.joints(List.of(2.0, 0.2))).isNotEqualTo(character.joints(List.of(2.0, 0.4)));
        assertThat(GltfFile.read(Path.of(data, "models/flag.glb"))
                        .submeshes()
                        .get(0)
                        .material()
                        .maps()
                        .colour())
                .isPresent();
    }
}
