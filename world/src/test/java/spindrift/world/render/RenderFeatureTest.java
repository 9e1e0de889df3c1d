package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;

/** Adds a feature to the end of the world's list, and changes nothing else. */
@Tag("gl")
class RenderFeatureTest {
    private static final Variants FLAT = Variants.screen("world/flat_probe.frag");
    private static final Variants WALL = Variants.screen("world/wall_probe.frag");
    private static final FrameSize SIZE = new FrameSize(64, 36);
    private static final RenderSettings SETTINGS = RenderSettings.of(SIZE, Quality.DRAFT);
    private static final int SKY_ROW = 2;
    private static final int SEA_ROW = 34;

    private static PreparedFeature added = PreparedFeature.EMPTY;
    private static WorldRenderer renderer;

    @BeforeAll
    static void open() {
        renderer = TestRenderer.withFeature(snapshot -> added);
    }

    @AfterAll
    static void close() {
        renderer.close();
    }

    private static TestScene calmSea() {
        return new TestScene().cover(0).wind(2, 1).camera(4, 0, 0, 18);
    }

    private static Frame render(PreparedFeature feature, TestScene scene, RenderSettings settings) {
        added = feature;
        return TestRenderer.render(renderer, scene.state(), settings);
    }

    /** Returns a feature that paints every pixel red in one phase, and writes no depth. */
    private static PreparedFeature redIn(RenderPhase wanted) {
        return (phase, context) -> {
            if (phase == wanted) {
                context.buffers().radiance().fill(FLAT.get().set("colour", new Rgb(1, 0, 0)));
            }
        };
    }

    private static boolean isRed(Frame frame, int row) {
        int at = Frame.CHANNELS * (row * SIZE.width() + SIZE.width() / 2);
        return (frame.rgb()[at] & 0xFF) > (frame.rgb()[at + 2] & 0xFF) + 60;
    }

    @Test
    void phasesRunInOrderAndThoseOfASampleRepeat() {
        List<String> seen = new ArrayList<>();
        render((phase, context) -> seen.add(phase.name()), calmSea(), new RenderSettings(SIZE, Quality.DRAFT, 2));
        String snapshot = "OPAQUE WATER SKY VOLUMETRIC BOLTS TRANSPARENT FOREGROUND ";

        assertThat(String.join(" ", seen))
                .isEqualTo("SIMULATE ENVIRONMENT SHADOW REFLECTION " + snapshot + snapshot + "GLARE");
        assertThat(seen.stream().distinct().map(RenderPhase::valueOf)).containsExactly(RenderPhase.values());
    }

    @ParameterizedTest
    @CsvSource({"OPAQUE, false, false", "WATER, true, false", "SKY, true, true", "TRANSPARENT, true, true"})
    void aFeatureCoversEarlierPhasesAndIsCoveredByLaterOnes(RenderPhase phase, boolean overSea, boolean overSky) {
        Frame frame = render(redIn(phase), calmSea(), SETTINGS);

        assertThat(isRed(frame, SEA_ROW)).as("over the sea").isEqualTo(overSea);
        assertThat(isRed(frame, SKY_ROW)).as("over the sky").isEqualTo(overSky);
    }

    @Test
    void theWaterOnTheLensCoversAFeaturesParticles() {
        assertThat(isRed(render(redIn(RenderPhase.TRANSPARENT), calmSea().camera(-5, 0, 0, 18), SETTINGS), SEA_ROW))
                .isFalse();
    }

    /** The island is so distant that the land draws only a small rectangle, which must not clip the wall. */
    @Test
    void anOpaqueFeatureIsSortedWithTheSeaAndAppearsInTheAovsAndLeavesNoTrace() {
        TestScene scene = calmSea().island(TestScene.SPIRE).camera(new Vec3(0, 4, 15_000), 0, 0, 18);
        RenderSettings settings = SETTINGS.with(List.of(Aov.NORMAL));
        Frame before = render(PreparedFeature.EMPTY, scene, settings);
        Frame frame = render(new RedWall(), scene, settings);
        short halfFloatOne = 0x3C00;

        assertThat(isRed(frame, SKY_ROW)).isTrue();
        assertThat(isRed(frame, SEA_ROW)).isFalse();
        assertThat(frame.aov(Aov.NORMAL).orElseThrow()[3 * SKY_ROW * SIZE.width() + 2])
                .isEqualTo(halfFloatOne);
        assertThat(render(PreparedFeature.EMPTY, scene, settings).rgb()).isEqualTo(before.rgb());
    }

    /** An endless wall 20 m ahead. The sea in the bottom rows is nearer. */
    private static final class RedWall implements PreparedFeature {
        @Override
        public void draw(RenderPhase phase, RenderContext context) {
            if (phase == RenderPhase.OPAQUE) {
                context.opaque().beginSurfaces();
                WALL.get().set("distanceM", 20).drawScreen();
            }
        }

        @Override
        public void drawAov(Aov aov, RenderContext context, Target target) {
            target.fill(FLAT.get().set("colour", new Rgb(0, 0, 1)));
        }
    }
}
