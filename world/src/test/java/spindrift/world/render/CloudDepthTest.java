package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static spindrift.world.render.TestRenderer.HEIGHT;
import static spindrift.world.render.TestRenderer.WIDTH;
import static spindrift.world.render.TestRenderer.level;
import static spindrift.world.render.TestRenderer.render;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.gltf.GltfFile;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.gltf.GltfWriter;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Frame;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.state.SkyKeys;
import spindrift.world.state.WorldState;

/** Looks north from the sea at the middle of one cloud, with a red wall in place of a mountain. */
@Tag("gl")
class CloudDepthTest {
    private static final double CLOUD_RANGE_M = 3500;
    private static final int MIDDLE_X = WIDTH / 2;
    private static final int MIDDLE_Y = HEIGHT / 2;

    private ModelId red;
    private Cloud cloud;
    private Vec3 eyeM;
    private Vec3 towards;

    @BeforeEach
    void findCloud(@TempDir Path folder) throws IOException {
        String material = """
                "doubleSided": true, "emissiveFactor": [1, 0, 0],
                "pbrMetallicRoughness": {"metallicFactor": 0, "baseColorFactor": [0.9, 0, 0, 1]}""";
        red = GltfModel.idOf(GltfFile.read(GltfWriter.square().write(folder, "", material, GltfWriter.ONE_NODE))
                .asset());
        cloud = calm().clouds()
                .within(CloudKind.HEAP, Vec2.ZERO, 20_000)
                .filter(heap -> heap.density() == 1)
                .max(Comparator.comparingDouble(Cloud::scale))
                .orElseThrow();
        eyeM = cloud.baseM().flat().plus(new Vec2(0, CLOUD_RANGE_M)).atHeight(10);
        towards = cloud.baseM().plus(Vec3.UP.times(150)).minus(eyeM).normalized();
    }

    private static TestScene calm() {
        return new TestScene().cover(0.2).wind(2, 1);
    }

    private TestScene scene(ModelInstance... walls) {
        return calm().camera(eyeM, 0, towards.elevationDeg(), 24).items(walls);
    }

    /** Returns an upright square on the line of sight, whose half side subtends a given tangent. */
    private ModelInstance wall(double rangeM, double halfTangent) {
        Pose pose = Pose.of(eyeM.plus(towards.times(rangeM)), 180, 0, 0);
        return new ModelInstance(red, pose, halfTangent * rangeM, 0, List.of(), 1, 1);
    }

    private static int redness(Frame frame, int x, int y) {
        return level(frame, x, y, 0) - level(frame, x, y, 2);
    }

    @Test
    void aCloudHidesWhatIsBehindItWithASoftEdgeAndNotWhatIsBeforeIt() {
        Frame open = render(scene());
        Frame behind = render(scene(wall(1.6 * CLOUD_RANGE_M, 0.5)));
        Frame before = render(scene(wall(0.2 * CLOUD_RANGE_M, 0.5)));
        int[] column = IntStream.range(10, MIDDLE_Y)
                .map(y -> redness(behind, MIDDLE_X, y))
                .toArray();
        int bare = IntStream.of(column).max().orElseThrow();

        assertThat(redness(before, MIDDLE_X, MIDDLE_Y)).isGreaterThan(90);
        assertThat(redness(behind, MIDDLE_X, MIDDLE_Y)).isLessThan(redness(open, MIDDLE_X, MIDDLE_Y) + 20);
        assertThat(bare).isGreaterThan(60);
        assertThat(IntStream.of(column).filter(red -> red > 0.2 * bare && red < 0.8 * bare))
                .isNotEmpty();
    }

    @Test
    void aWallFadesAsItMovesIntoACloud() {
        List<Integer> shown = IntStream.rangeClosed(0, 12)
                .mapToObj(step -> wall(CLOUD_RANGE_M - cloud.radiusM() * (1.2 - 0.1 * step), 0.1))
                .map(wall -> redness(render(scene(wall).state(), TestRenderer.SMALL), 48, 27))
                .toList();
        int clear = shown.get(0);
        int hidden = shown.get(shown.size() - 1);

        assertThat(clear).isGreaterThan(hidden + 50);
        assertThat(shown).anyMatch(red -> red < clear - 12 && red > hidden + 12);
    }

    @Test
    void aSmallNearObjectIsNotCoveredAndLeavesTheCloudAroundItAlone() {
        ModelInstance mountain = wall(1.6 * CLOUD_RANGE_M, 0.5);
        // The square is about four pixels wide.
        ModelInstance masthead = wall(30, 0.01);
        Frame without = render(scene(mountain));
        Frame with = render(scene(mountain, masthead));

        assertThat(redness(with, MIDDLE_X, MIDDLE_Y)).isGreaterThan(90);
        for (int offset : new int[] {-6, -5, -4, 3, 4, 5}) {
            assertThat(redness(with, MIDDLE_X + offset, MIDDLE_Y) - redness(without, MIDDLE_X + offset, MIDDLE_Y))
                    .isBetween(-5, 10);
        }
    }

    @Test
    void fromAboveACloudCoversTheSeaAndTheLandButNotAThingAboveIt() {
        Vec3 overM = cloud.baseM().plus(Vec3.UP.times(2400));
        TestScene scene = calm().camera(overM, 0, -90, 24);
        ModelInstance below =
                new ModelInstance(red, Pose.of(overM.flat().atHeight(50), 0, 90, 0), 200, 0, List.of(), 1, 1);
        ModelInstance above =
                new ModelInstance(red, Pose.of(overM.minus(Vec3.UP.times(600)), 0, 90, 0), 40, 0, List.of(), 1, 1);
        Frame overSea = render(scene);

        assertThat(level(overSea, MIDDLE_X, MIDDLE_Y, 0)).isGreaterThan(150);
        assertThat(redness(render(scene.items(below)), MIDDLE_X, MIDDLE_Y)).isLessThan(20);
        assertThat(redness(render(scene.items(above)), MIDDLE_X, MIDDLE_Y)).isGreaterThan(90);
    }

    @Test
    void cloudsInFrontDoNotDependOnEarlierFramesOrOnKeyframes() {
        ModelInstance mountain = wall(1.6 * CLOUD_RANGE_M, 0.5);
        SkyKeys keys = SkyKeys.around(
                        scene().skyKey(),
                        scene().later(-0.1).skyKey(),
                        scene().later(0.1).skyKey(),
                        0.5)
                .orElseThrow();
        WorldState state = scene(mountain).skyKeys(keys).state();
        Frame first = render(state);
        render(calm().night(0).cover(0.7).camera(2000, 40, -30, 14));
        Frame afresh = render(scene(mountain));

        assertThat(render(state).rgb()).isEqualTo(first.rgb());
        assertThat(redness(first, MIDDLE_X, MIDDLE_Y) - redness(afresh, MIDDLE_X, MIDDLE_Y))
                .isBetween(-2, 2);
    }
}
