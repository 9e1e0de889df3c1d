package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.gltf.GltfFile;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.gltf.GltfWriter;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Renders glTF's material and mesh features on a square that is 6 m across, faces the eye and is 18 m from it. */
@Tag("gl")
class GltfRenderingTest {
    private static final String UNLIT = """
            "extensions": {"KHR_materials_unlit": {}}, "pbrMetallicRoughness": {"baseColorFactor": [%s]}""";
    private static final String RED = UNLIT.formatted("1, 0, 0, 1");
    private static final String GLASS = """
            "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}},
            "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0, "baseColorFactor": [%s, 1]}""";
    private static final double EYE_M = 20;

    /** With an 18 mm lens, a metre at 18 m is a 36th of the image's width. */
    private static final double PIXELS_PER_M = TestRenderer.WIDTH / 36.0;

    @TempDir
    Path folder;

    private static ModelInstance place(Path file, double rangeM, Double... controls) {
        Pose pose = Pose.of(new Vec3(0, EYE_M, -rangeM), 180, 0, 0);
        return new ModelInstance(GltfModel.idOf(GltfFile.read(file).asset()), pose, 3, 0, List.of(controls), 1, 1);
    }

    private ModelInstance square(String material, double rangeM) throws IOException {
        return place(GltfWriter.square().write(folder, "", material, GltfWriter.ONE_NODE), rangeM);
    }

    private ModelInstance blended(String rgba, double rangeM) throws IOException {
        return square("\"alphaMode\": \"BLEND\", " + UNLIT.formatted(rgba), rangeM);
    }

    private static TestScene sceneOf(ModelInstance... instances) {
        return new TestScene().wind(1, 0.1).cover(0).camera(EYE_M, 0, 0, 18).items(instances);
    }

    private static Frame render(ModelInstance... instances) {
        return TestRenderer.render(sceneOf(instances));
    }

    /** Returns a channel's level at a distance to the right of the square's middle. */
    private static int level(Frame frame, double rightM, int channel) {
        return TestRenderer.level(
                frame, (int) (TestRenderer.WIDTH / 2.0 + rightM * PIXELS_PER_M), TestRenderer.HEIGHT / 2, channel);
    }

    private static boolean isRed(Frame frame, double rightM) {
        return level(frame, rightM, 0) > level(frame, rightM, 2) + 60;
    }

    private static void assertSameMiddle(Frame frame, Frame expected, int levels) {
        assertThat(IntStream.range(0, 3))
                .allSatisfy(channel ->
                        assertThat(level(frame, 0, channel)).isCloseTo(level(expected, 0, channel), within(levels)));
    }

    @Test
    void blendedSurfacesAreCompositedFromTheBackWhateverTheirOrderInTheList() throws IOException {
        ModelInstance near = blended("1, 0, 0, 0.5", 17);
        ModelInstance far = blended("0, 1, 0, 0.5", 18);
        ModelInstance behind = square(UNLIT.formatted("0, 0, 1, 1"), 19);
        Frame frame = render(near, far, behind);

        assertSameMiddle(frame, render(square(UNLIT.formatted("0.5, 0.25, 0.25, 1"), 18)), 2);
        assertThat(TestRenderer.difference(render(behind, far, near), frame)).isZero();
    }

    @Test
    void glassTintsWhatIsBehindItAndKeepsMostOfItsLight() throws IOException {
        ModelInstance white = square(UNLIT.formatted("1, 1, 1, 1"), 19);
        Frame frame = render(white, square(GLASS.formatted("1, 0.5, 0.25"), 18));
        // A pane of index 1.5 passes 92% of the light. It mirrors the rest, from a sky that is darker than white.
        Frame least = render(square(UNLIT.formatted("0.91, 0.455, 0.228, 1"), 19));
        Frame most = render(square(UNLIT.formatted("1, 0.54, 0.31, 1"), 19));

        assertThat(IntStream.range(0, 3))
                .allSatisfy(channel -> assertThat(level(frame, 0, channel))
                        .isBetween(level(least, 0, channel) - 1, level(most, 0, channel) + 1));
    }

    @Test
    void glassMirrorsTheSkyOverABlackBackground() throws IOException {
        ModelInstance black = square(UNLIT.formatted("0, 0, 0, 1"), 19);

        assertThat(level(render(black, square(GLASS.formatted("1, 1, 1"), 18)), 0, 2))
                .isGreaterThan(level(render(black), 0, 2) + 15);
    }

    @Test
    void glassIsDrawnInEverySample() throws IOException {
        ModelInstance[] instances = {square(UNLIT.formatted("1, 1, 1, 1"), 19), square(GLASS.formatted("1, 0, 0"), 18)};
        RenderSettings several = RenderSettings.of(TestRenderer.SIZE, Quality.FINAL);

        assertSameMiddle(TestRenderer.render(sceneOf(instances).state(), several), render(instances), 2);
    }

    @Test
    void vertexAlphaIsCutByAMask() throws IOException {
        GltfWriter file = GltfWriter.square()
                .floats("VEC4", 6, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0);
        String masked = "\"alphaMode\": \"MASK\", \"alphaCutoff\": 0.75, " + RED;
        Frame frame = render(place(file.write(folder, ", \"COLOR_0\": 2", masked, GltfWriter.ONE_NODE), 18));

        assertThat(List.of(isRed(frame, 1.1), isRed(frame, 1.9))).containsExactly(false, true);
    }

    @Test
    void occlusionReadsItsOwnUvSetAndDarkensOnlyIndirectLight() throws IOException {
        GltfWriter.png(folder.resolve("t.png"), 0xff000000, 0xffffffff);
        GltfWriter file = GltfWriter.square().floats("VEC2", 6, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
        String material =
                "\"occlusionTexture\": {\"index\": 0, \"texCoord\": 3}, \"pbrMetallicRoughness\": {\"metallicFactor\": 0}";
        Frame frame =
                render(place(file.write(folder, ", \"TEXCOORD_3\": 2", material, GltfWriter.textured("t.png")), 18));

        assertThat(level(frame, 1.5, 2)).isStrictlyBetween(100, level(frame, -1.5, 2) - 4);
    }

    @Test
    void aNormalMapFollowsTheStoredTangents() throws IOException {
        GltfWriter.png(folder.resolve("t.png"), 0xffe080d0);
        String material = "\"normalTexture\": {\"index\": 0}, \"pbrMetallicRoughness\": {\"metallicFactor\": 0}";
        String rest = GltfWriter.textured("t.png");
        Frame derived = render(place(GltfWriter.square().write(folder, "", material, rest), 18));
        String attributes = ", \"NORMAL\": 2, \"TANGENT\": 3";
        Frame along = render(place(withTangent(1).write(folder, attributes, material, rest), 18));
        Frame against = render(place(withTangent(-1).write(folder, attributes, material, rest), 18));

        assertSameMiddle(along, derived, 1);
        assertThat(Math.abs(level(against, 0, 0) - level(along, 0, 0))).isGreaterThan(20);
    }

    private static GltfWriter withTangent(float x) {
        return GltfWriter.square().floats("VEC3", 6, perVertex(0, 0, 1)).floats("VEC4", 6, perVertex(x, 0, 0, 1));
    }

    /** Repeats a value for each of the square's vertices. */
    private static float[] perVertex(float... value) {
        float[] all = new float[6 * value.length];
        IntStream.range(0, all.length).forEach(i -> all[i] = value[i % value.length]);
        return all;
    }

    @Test
    void specularGlossinessMatchesTheSameMetal() throws IOException {
        String metal = "\"pbrMetallicRoughness\": {\"baseColorFactor\": [0.9, 0.6, 0.2, 1], \"roughnessFactor\": 0.6}";
        String glossy = """
                "extensions": {"KHR_materials_pbrSpecularGlossiness":
                    {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [0.9, 0.6, 0.2], "glossinessFactor": 0.4}}""";

        assertSameMiddle(render(square(glossy, 18)), render(square(metal, 18)), 1);
    }

    private static void assertMovedRight(Frame frame, double distanceM) {
        assertThat(List.of(-3.4, -2.6, 2.6, 3.4))
                .map(edgeM -> isRed(frame, distanceM + edgeM))
                .containsExactly(false, true, true, false);
    }

    @Test
    void morphTargetsMoveEachInstanceByItsOwnWeightsInAnyOrder() throws IOException {
        Path file = GltfWriter.square()
                .floats("VEC3", 6, perVertex(0, 9, 0))
                .floats("VEC3", 6, perVertex(4, 0, 0))
                .floats("SCALAR", 2, 0, 1)
                .floats("SCALAR", 4, 0, -1, 0, 1)
                .primitive("\"targets\": [{\"POSITION\": 2}, {\"POSITION\": 3}]")
                .write(folder, "", RED, GltfWriter.ONE_NODE + """
                        , "animations": [{"samplers": [{"input": 4, "output": 5}],
                                          "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}]""");
        ModelInstance[] pair = {place(file, 18, 0.0, 0.25), place(file, 18, 0.0, 0.875)};
        Frame frame = render(pair);
        render(place(file, 18, 0.0, 0.5));

        assertMovedRight(frame, -6);
        assertMovedRight(frame, 9);
        assertThat(TestRenderer.difference(render(pair), frame)).isZero();
    }

    @Test
    void aVertexFollowsJointsPastItsFirstFour() throws IOException {
        Path file = GltfWriter.square()
                .floats("VEC4", 6, perVertex(0, 0, 0, 0))
                .floats("VEC4", 6, perVertex(0.125f, 0.125f, 0.125f, 0.125f))
                .floats("VEC4", 6, perVertex(0, 0, 0, 1))
                .floats("VEC4", 6, perVertex(0, 0, 0, 0.5f))
                .write(
                        folder,
                        ", \"JOINTS_0\": 2, \"WEIGHTS_0\": 3, \"JOINTS_1\": 2, \"WEIGHTS_1\": 2, \"JOINTS_2\": 4, \"WEIGHTS_2\": 5",
                        RED,
                        "\"nodes\": [{}, {\"translation\": [6, 0, 0]}, {\"mesh\": 0, \"skin\": 0}], \"skins\": [{\"joints\": [0, 1]}]");

        assertMovedRight(render(place(file, 18)), 9);
    }

    @Test
    void everyInstanceShowsItsFrontEvenIfItIsMirrored() throws IOException {
        Frame frame = render(place(
                GltfWriter.square()
                        .floats("VEC3", 3, -3, 0, 0, 0, 0, 0, 3, 0, 0)
                        .floats("VEC3", 3, 1, 1, 1, -1, 1, 1, 1, 1, 1)
                        .write(folder, "", RED, """
                                "nodes": [{"mesh": 0, "extensions":
                                    {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2, "SCALE": 3}}}}]"""),
                18));

        List.of(-9, 0, 9).forEach(distanceM -> assertMovedRight(frame, distanceM));
    }

    @Test
    void aNodeThatAnAnimationMirrorsStillShowsItsFront() throws IOException {
        Path file = GltfWriter.square()
                .floats("SCALAR", 1, 0)
                .floats("VEC3", 1, -1, 1, 1)
                .write(folder, "", RED, GltfWriter.ONE_NODE + """
                        , "animations": [{"samplers": [{"input": 2, "output": 3}],
                                          "channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}]}]""");

        assertMovedRight(render(place(file, 18, 0.0, 0.0)), 0);
    }
}
