package spindrift.sky.render;

import java.util.function.Function;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Scalars;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Target;

/** The cloud, rain and fog layers of one view, which all of its anti-aliasing samples share. */
final class SkyLayers {
    private static final double MAX_VOLUME_LAYER_PX = 800;

    /** Rain hangs in vertical streaks, so its layer needs fewer rows than columns. */
    private static final double MAX_CURTAIN_ROW_SCALE = 0.375;

    final Target clouds;
    final VolumeLayer curtains;
    final VolumeLayer fog;
    final VolumeLayer unblurredFog;
    /** A second cloud layer, which few frames need. */
    final LazyTarget scratchClouds;

    /** The targets of {@link FrontClouds}, which few frames need. */
    final LazyTarget frontClouds;

    final LazyTarget scratchFrontClouds;
    final LazyTarget surfaceRanges;

    /** Creates the layers. The scales give their sizes as fractions of the view's. */
    SkyLayers(GlScope scope, FrameSize size, double cloudScale, double volumeScale) {
        clouds = Target.of(scope, size.scaled(cloudScale), Format.RGBA16F);
        scratchClouds = new LazyTarget(scope, own -> Target.of(own, size.scaled(cloudScale), Format.RGBA16F));
        Function<GlScope, Target> front =
                own -> Target.of(own, size.scaled(cloudScale), Format.RGBA16F, Format.RGBA16F);
        frontClouds = new LazyTarget(scope, front);
        scratchFrontClouds = new LazyTarget(scope, front);
        surfaceRanges = new LazyTarget(scope, own -> Target.of(own, size.scaled(cloudScale), Format.R32F));
        int rows = size.scaled(Math.min(volumeScale, MAX_CURTAIN_ROW_SCALE)).height();
        curtains =
                VolumeLayer.create(scope, new FrameSize(size.scaled(volumeScale).width(), rows));
        fog = VolumeLayer.create(scope, size.scaled(volumeScale));
        unblurredFog = VolumeLayer.create(scope, size.scaled(volumeScale));
    }

    /** Creates layers for some settings. Clouds are soft, so large frames use half size, and less for fog and rain. */
    static SkyLayers create(GlScope scope, RenderSettings settings) {
        FrameSize size = settings.size();
        int longSide = size.longSide();
        boolean best = settings.quality() == Quality.FINAL;
        double volumeScale = Math.min(
                settings.quality() == Quality.DRAFT ? 0.5 : 1, (best ? 2 : 1) * MAX_VOLUME_LAYER_PX / longSide);
        return new SkyLayers(scope, size, best ? 1 : Scalars.clamp(1920.0 / longSide, 0.5, 1), volumeScale);
    }
}
