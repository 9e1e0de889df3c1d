package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.boat.BoatModels;
import spindrift.actors.gltf.GltfFile;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.gltf.GltfWriter;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Frame;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.Sun;

/** Renders a square of known size and colour over a nearly flat sea. */
@Tag("gl")
class ModelRenderingTest {
    private static final String MATT = "\"doubleSided\": true, \"pbrMetallicRoughness\": {\"metallicFactor\": 0, %s}";
    private static final int MIDDLE_X = TestRenderer.WIDTH / 2;
    private static final int MIDDLE_Y = TestRenderer.HEIGHT / 2;
    private static final Vec3 EYE_M = new Vec3(0, 4, 0);
    private static final Vec3 AHEAD_M = new Vec3(0, 4, -18);

    @TempDir
    Path folder;

    private ModelId model(String material, String rest) throws IOException {
        return GltfModel.idOf(GltfFile.read(GltfWriter.square().write(folder, "", material, rest))
                .asset());
    }

    private ModelId red() throws IOException {
        return model(MATT.formatted("\"baseColorFactor\": [0.9, 0.02, 0.02, 1]"), GltfWriter.ONE_NODE);
    }

    /** Returns a square that is 6 m across and faces the eye. */
    private static ModelInstance upright(ModelId model, Vec3 atM, double opacity) {
        return new ModelInstance(model, Pose.of(atM, 180, 0, 0), 3, 0, List.of(), opacity, 1);
    }

    /** Returns a scene whose 18 mm lens makes a metre at 18 m a 36th of the image's width. */
    private static TestScene calmScene() {
        return new TestScene().wind(1, 0.1).cover(0).camera(EYE_M, 0, 0, 18);
    }

    private static Frame render(TestScene scene, ModelInstance... instances) {
        return TestRenderer.render(scene.items(instances));
    }

    private static int redness(Frame frame, int x, int y) {
        return TestRenderer.level(frame, x, y, 0) - TestRenderer.level(frame, x, y, 2);
    }

    @Test
    void aModelHasItsPerspectiveWidthAndIsMirroredInTheWater() throws IOException {
        Frame frame = render(calmScene(), upright(red(), AHEAD_M, 1));
        int reflectedY = MIDDLE_Y + 8 * TestRenderer.WIDTH / 36;

        assertThat(IntStream.range(0, TestRenderer.WIDTH)
                        .filter(x -> redness(frame, x, MIDDLE_Y - 10) > 40)
                        .count())
                .isBetween(52L, 55L);
        assertThat(redness(frame, MIDDLE_X, reflectedY)).isGreaterThan(redness(frame, MIDDLE_X + 60, reflectedY) + 15);
    }

    @Test
    void aTranslucentModelShowsWhatIsBehindItByItsOpacity() throws IOException {
        ModelInstance behind = upright(red(), AHEAD_M.plus(new Vec3(0, 0, -1)), 1);
        int bare = redness(render(calmScene(), behind), MIDDLE_X, MIDDLE_Y);
        int faint = redness(render(calmScene(), behind, upright(red(), AHEAD_M, 0.2)), MIDDLE_X, MIDDLE_Y);
        int strong = redness(render(calmScene(), behind, upright(red(), AHEAD_M, 0.9)), MIDDLE_X, MIDDLE_Y);

        assertThat(faint).isStrictlyBetween(strong + 10, bare - 10);
    }

    @Test
    void aTextureIsTransformedAndMasked() throws IOException {
        GltfWriter.png(folder.resolve("t.png"), 0xffff0000, 0x00ff0000);
        String masked = "\"alphaMode\": \"MASK\", "
                + MATT.formatted(
                        "\"baseColorTexture\": {\"index\": 0, \"extensions\": {\"KHR_texture_transform\": {\"offset\": [%s, 0]}}}");
        Frame plain =
                render(calmScene(), upright(model(masked.formatted(0), GltfWriter.textured("t.png")), AHEAD_M, 1));
        Frame moved =
                render(calmScene(), upright(model(masked.formatted(0.5), GltfWriter.textured("t.png")), AHEAD_M, 1));

        assertThat(List.of(redness(plain, MIDDLE_X - 13, 75), redness(moved, MIDDLE_X + 13, 75)))
                .allMatch(red -> red > 40);
        assertThat(List.of(redness(plain, MIDDLE_X + 13, 75), redness(moved, MIDDLE_X - 13, 75)))
                .allMatch(red -> red < 0);
    }

    @Test
    void aShadowFallsAlongTheSunsRaysOnTheSeaAndOnAnotherModel() throws IOException {
        TestScene down = calmScene().camera(new Vec3(0, 9, 0), 0, -89, 18);
        Vec3 sun = Sun.directionAt(15.5 * 3600);
        ModelInstance sunward = new ModelInstance(red(), Pose.of(sun.times(40), 0, 90, 0), 3, 0, List.of(), 1, 1);
        ModelInstance aside = new ModelInstance(
                red(), Pose.of(sun.times(40).plus(new Vec3(0, 20, 0)), 0, 90, 0), 3, 0, List.of(), 1, 1);
        ModelInstance floor = new ModelInstance(red(), Pose.of(new Vec3(0, 0.5, 0), 0, 90, 0), 3, 0, List.of(), 1, 1);

        assertThat(TestRenderer.level(render(down, sunward), MIDDLE_X, MIDDLE_Y, 2))
                .isLessThan(TestRenderer.level(render(down, aside), MIDDLE_X, MIDDLE_Y, 2) - 10);
        assertThat(TestRenderer.level(render(down, sunward, floor), MIDDLE_X, MIDDLE_Y, 0))
                .isLessThan(TestRenderer.level(render(down, aside, floor), MIDDLE_X, MIDDLE_Y, 0) - 30);
    }

    @Test
    void glassCastsNoShadowAndASolidBlendedSurfaceDoes() throws IOException {
        TestScene down = calmScene().camera(new Vec3(0, 9, 0), 0, -89, 18);
        Pose sunward = Pose.of(Sun.directionAt(15.5 * 3600).times(40), 0, 90, 0);
        ModelInstance floor = ModelInstance.of(red(), Pose.of(new Vec3(0, 0.5, 0), 0, 90, 0), 3);
        String matt = MATT.formatted("\"roughnessFactor\": 0");
        ModelId glass = model(
                matt + ", \"extensions\": {\"KHR_materials_transmission\": {\"transmissionFactor\": 1}}",
                GltfWriter.ONE_NODE);
        ModelId solid = model(matt + ", \"alphaMode\": \"BLEND\"", GltfWriter.ONE_NODE);

        assertThat(TestRenderer.level(render(down, floor, ModelInstance.of(solid, sunward, 3)), MIDDLE_X, MIDDLE_Y, 0))
                .isLessThan(TestRenderer.level(
                                render(down, floor, ModelInstance.of(glass, sunward, 3)), MIDDLE_X, MIDDLE_Y, 0)
                        - 30);
    }

    @Test
    void aFrameDoesNotDependOnEarlierModels() throws IOException {
        ModelInstance instance = upright(red(), AHEAD_M, 1);
        Frame empty = render(calmScene());
        Frame first = render(calmScene(), instance);
        render(calmScene(), upright(red(), new Vec3(3, 0, -9), 1), upright(red(), new Vec3(-3, 2, -12), 1));

        assertThat(TestRenderer.difference(render(calmScene(), instance), first))
                .isZero();
        assertThat(TestRenderer.difference(render(calmScene()), empty)).isZero();
    }

    @Test
    void aStayThinnerThanAPixelIsUnbroken() {
        TestScene scene = calmScene().camera(EYE_M, 0, 10, 35);
        Frame sky = render(scene);
        Frame ship = render(
                scene,
                new ModelInstance(BoatModels.STEAMER, Pose.of(new Vec3(0, 0, -45), 90, 0, 0), 1, 0, List.of(), 1, 0));

        // Between the masts and over the funnel there is only the stay, which is a quarter of a pixel thick.
        assertThat(IntStream.range(MIDDLE_X - 45, MIDDLE_X + 35))
                .allMatch(x -> IntStream.range(78, 103)
                        .anyMatch(y -> TestRenderer.level(sky, x, y, 2) - TestRenderer.level(ship, x, y, 2) > 3));
    }

    @Test
    void cloudsBeyondAModelAreNotDrawnOverIt() throws IOException {
        Vec3 eyeM = new Vec3(0, 3000, 0);
        TestScene scene = calmScene().cover(0.7).camera(eyeM, 0, -15, 18);
        Frame frame = render(scene, upright(red(), eyeM.plus(new Vec3(0, -4.8, -18)), 1));

        assertThat(IntStream.range(0, 900).map(i -> redness(frame, MIDDLE_X - 15 + i % 30, MIDDLE_Y - 15 + i / 30)))
                .allMatch(redness -> redness > 60);
    }
}
