package spindrift.sky.render;

import java.util.List;
import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Volume;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.cloud.CloudLibrary;
import spindrift.sky.cloud.CloudShapeId;

/** Draws the fog inside a cloud. It is opaque before the eye reaches the cloud's mesh, which hides the mesh. */
final class InCloudFog {
    private static final Variants MIST = Variants.screen("sky/in_cloud_fog.frag");

    /** The number of shapes whose density volumes are cached. */
    private static final int CACHED_VOLUMES = 6;

    private static final double DECK_HALF_DEPTH_M = 170;

    /** The period of the noise that streams past the eye. */
    private static final double WISP_M = 900;

    /** How deep an eye is in cloud, from 0 to 1. Openness runs from 0 at a cloud's dark bottom to 1 at its top. */
    record CloudImmersion(double share, double openness) {
        static final CloudImmersion NONE = new CloudImmersion(0, 0);
    }

    private final Function<CloudShapeId, Volume> volumes;

    InCloudFog(CloudLibrary library) {
        volumes = Caches.memoize(CACHED_VOLUMES, library::smoothedDensity);
    }

    CloudImmersion immersion(List<PlacedCloud> clouds, double eyeHeightM, double overcast) {
        double aboveDeck = (eyeHeightM - SkyLighting.DECK_HEIGHT_M) / DECK_HALF_DEPTH_M;
        double total = overcast * Scalars.smoothstep(1.6, 0.6, Math.abs(aboveDeck));
        double clear = 1 - total;
        double openness = total * Scalars.smoothstep(-2, 1, aboveDeck);
        for (PlacedCloud placed : clouds) {
            if (placed.bounds().distanceTo(Vec3.ZERO) == 0) {
                Volume density = volumes.apply(placed.cloud().shape());
                Vec3 eye = placed.eyeInShapeM();
                double share = density.bounds().distanceTo(eye) == 0
                        ? placed.cloud().density() * Scalars.smoothstep(0.14, 0.45, density.at(eye))
                        : 0;
                double belowTopM = Math.max(placed.bounds().high().y(), 0);
                clear *= 1 - share;
                total += share;
                double sunlit = placed.cloud().shape().kind().sunlit() ? 1 : 0.1;
                double nearTop = Scalars.mix(0.25, 1, 1 / (1 + belowTopM / 1200));
                openness += share * (1 - 0.6 * placed.cloud().stormShade()) * nearTop * sunlit;
            }
        }
        return new CloudImmersion(1 - clear, total > 0 ? openness / total : 0);
    }

    /** Draws the fog. {@code light} holds the shared cloud uniforms, and {@code airM} is the eye in the air's frame. */
    void draw(CloudImmersion immersion, View view, Uniforms light, Vec3 airM, SceneBuffers buffers) {
        if (immersion.share > 0) {
            buffers.radiance().begin(Blend.OVER, Depth.IGNORE);
            MIST.get()
                    .with(view)
                    .with(light)
                    .set("immersion", immersion.share, immersion.openness)
                    .set("wispPlace", airM.times(1 / WISP_M).fract())
                    .set("wispPeriod", WISP_M)
                    .drawScreen();
        }
    }
}
