package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec3;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderPhase;

@Tag("gl")
class SeabedPrecisionTest {
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(32, 18), Quality.DRAFT);

    /** Returns the fine map of the seabed, as the sea reads it. */
    private static float[] nearMap() {
        List<float[]> maps = new ArrayList<>();
        PreparedFeature probe = (phase, context) -> {
            if (phase == RenderPhase.WATER) {
                maps.add(context.shore().orElseThrow().seabed().near().download());
            }
        };
        try (WorldRenderer renderer = TestRenderer.withFeature(snapshot -> probe)) {
            TestRenderer.render(
                    renderer,
                    new TestScene()
                            .cover(0)
                            .island(TestScene.SPIRE)
                            .camera(new Vec3(0, 60, 500), 0, 0, 24)
                            .state(),
                    SETTINGS);
        }
        return maps.get(0);
    }

    /** Half floats near 32 are 1/32 apart, so heights from the sea floor would give a beach only 16 levels. */
    @Test
    void aBeachHasNoTerraces() {
        float[] map = nearMap();
        float openFloor = map[0];
        List<Double> beachM = IntStream.range(0, map.length / 4)
                .mapToObj(texel -> (double) map[4 * texel] - openFloor - 32)
                .filter(heightM -> heightM >= 0 && heightM < 0.5)
                .distinct()
                .toList();

        assertThat(beachM).hasSizeGreaterThan(100);
        assertThat(openFloor).isEqualTo(-32);
    }
}
