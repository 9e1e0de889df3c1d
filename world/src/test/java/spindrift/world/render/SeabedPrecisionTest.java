package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlScope;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.sky.render.SkyRenderer;
import spindrift.terrain.cook.Cook;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.terrain.render.Breeze;
import spindrift.terrain.render.LandRenderer;
import spindrift.world.state.Sample;

class SeabedPrecisionTest {
    private static final IslandSpec SPIRE = new IslandSpec(2, Recipe.SPIRE, Biome.TROPICAL, 110, IslandSpec.USUAL_AGE);
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(32, 18), Quality.DRAFT);

    /** The fine map of the seabed, as the sea reads it. */
    private static float[] nearMap(GlScope scope) {
        Sample sample = new Takes()
                .cover(0)
                .island(SPIRE)
                .camera(new Vec3(0, 60, 500), 0, 0, 24)
                .state()
                .samples()
                .get(0);
        BakeCache bakes = new BakeCache(Darkroom.CACHE.resolve("bakes"));
        View view = new CameraView(sample.locationM(), sample.camera(), SETTINGS.size(), Vec2.ZERO);
        Lighting lighting = new SkyRenderer(scope, bakes)
                .prepare(sample.seed(), sample.clocks(), sample.sky(), sample.eyeM())
                .light(0);
        return new LandRenderer(scope, bakes, new Cook(Cook.cacheIn(Darkroom.CACHE)))
                .prepare(sample.islands(), view, lighting, new Breeze(Vec2.ZERO, Vec2.ZERO, 0))
                .flatMap(land -> land.drawSolids(
                        view, SETTINGS.quality(), Canvas.create(scope, SETTINGS).land()))
                .orElseThrow()
                .seabed()
                .near()
                .download();
    }

    /** Half floats near 32 are 1/32 apart, which left 16 heights in the half metre above the waterline. */
    @Test
    void aBeachHasNoTerraces() {
        Darkroom.CONTEXT.checkErrors();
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
