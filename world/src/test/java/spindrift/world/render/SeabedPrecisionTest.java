package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.sky.render.SkyRenderer;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.terrain.render.FoliageWind;
import spindrift.terrain.render.LandRenderer;
import spindrift.world.state.SceneSnapshot;

class SeabedPrecisionTest {
    private static final IslandSpec SPIRE =
            new IslandSpec(2, Recipe.SPIRE, Biome.TROPICAL, 110, IslandSpec.DEFAULT_AGE);
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(32, 18), Quality.DRAFT);

    /** The fine map of the seabed, as the sea reads it. */
    private static float[] nearMap(GlScope scope) {
        SceneSnapshot sample = new TestScene()
                .cover(0)
                .island(SPIRE)
                .camera(new Vec3(0, 60, 500), 0, 0, 24)
                .state()
                .samples()
                .get(0);
        BakeCache bakes = new BakeCache(TestRenderer.CACHE.resolve("bakes"));
        View view = new CameraView(sample.locationM(), sample.camera(), SETTINGS.size(), Vec2.ZERO);
        Lighting lighting = new SkyRenderer(scope, bakes)
                .prepare(sample.seed(), sample.clocks(), sample.sky(), sample.eyeM())
                .computeLighting(0);
        return new LandRenderer(scope, bakes, new IslandCooker(IslandCooker.cacheIn(TestRenderer.CACHE)))
                .prepare(sample.islands(), view, lighting, new FoliageWind(Vec2.ZERO, Vec2.ZERO, 0))
                .flatMap(land -> land.drawOpaque(
                        view,
                        SETTINGS.quality(),
                        ViewTargets.create(scope, SETTINGS).land()))
                .orElseThrow()
                .seabed()
                .near()
                .download();
    }

    /** Half floats near 32 are 1/32 apart, which left 16 heights in the half metre above the waterline. */
    @Test
    void aBeachHasNoTerraces() {
        TestRenderer.CONTEXT.checkErrors();
        try (GlScope scope = new GlScope()) {
            float[] map = nearMap(scope);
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
}
