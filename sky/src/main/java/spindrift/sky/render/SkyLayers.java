package spindrift.sky.render;

import org.jspecify.annotations.Nullable;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Scalars;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/** The cloud, rain and fog layers of one view, which all of its anti-aliasing samples share. */
final class SkyLayers {
    private static final double MAX_VOLUME_LAYER_PX = 800;

    final Target clouds;
    final VolumeLayer curtains;
    final VolumeLayer fog;
    final VolumeLayer unblurredFog;
    private final GlScope scope;
    private @Nullable Target scratchClouds;

    /** Creates the layers. The scales give their sizes as fractions of the view's. */
    SkyLayers(GlScope scope, FrameSize size, double cloudScale, double volumeScale) {
        this.scope = scope;
        clouds = Target.of(
                scope,
                Format.RGBA16F,
                scaled(size.width(), cloudScale),
                scaled(size.height(), cloudScale),
                Sampling.CLAMPED);
        curtains = VolumeLayer.create(scope, scaled(size.width(), volumeScale), scaled(size.height(), volumeScale));
        fog = VolumeLayer.create(scope, scaled(size.width(), volumeScale), scaled(size.height(), volumeScale));
        unblurredFog = VolumeLayer.create(scope, scaled(size.width(), volumeScale), scaled(size.height(), volumeScale));
    }

    /** Creates layers for some settings. Clouds are soft, so large frames use half size, and less for fog and rain. */
    static SkyLayers create(GlScope scope, RenderSettings settings) {
        FrameSize size = settings.size();
        int longSide = Math.max(size.width(), size.height());
        boolean best = settings.quality() == Quality.FINAL;
        return new SkyLayers(
                scope,
                size,
                best ? 1 : Scalars.clamp(1920.0 / longSide, 0.5, 1),
                Math.min(
                        settings.quality() == Quality.DRAFT ? 0.5 : 1,
                        (best ? 2 : 1) * MAX_VOLUME_LAYER_PX / longSide));
    }

    /** Returns a second cloud layer, which few frames need. */
    Target scratchClouds() {
        if (scratchClouds == null) {
            Texture first = clouds.texture();
            scratchClouds = Target.of(scope, Format.RGBA16F, first.width(), first.height(), Sampling.CLAMPED);
        }
        return scratchClouds;
    }

    private static int scaled(int side, double scale) {
        return (int) Math.ceil(side * scale);
    }
}
