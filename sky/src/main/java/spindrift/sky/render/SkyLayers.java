package spindrift.sky.render;

import org.jspecify.annotations.Nullable;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.math.Scalars;

/** The cloud, rain and fog layers of one view, which all of its anti-aliasing samples share. */
public final class SkyLayers {
    private static final double LARGEST_VEIL = 800;

    final Target clouds;
    final Veil curtains;
    final Veil fog;
    final Veil roughFog;
    private final GlScope scope;
    private @Nullable Target spareClouds;

    /** Creates the layers. The scales give their sizes as fractions of the view's. */
    SkyLayers(GlScope scope, FrameSize size, double cloudScale, double veilScale) {
        this.scope = scope;
        clouds = Target.of(
                scope,
                Format.RGBA16F,
                scaled(size.width(), cloudScale),
                scaled(size.height(), cloudScale),
                Sampling.CLAMPED);
        curtains = Veil.create(scope, scaled(size.width(), veilScale), scaled(size.height(), veilScale));
        fog = Veil.create(scope, scaled(size.width(), veilScale), scaled(size.height(), veilScale));
        roughFog = Veil.create(scope, scaled(size.width(), veilScale), scaled(size.height(), veilScale));
    }

    /** Creates layers for some settings. Clouds are soft, so large frames use half size, and less for fog and rain. */
    public static SkyLayers create(GlScope scope, RenderSettings settings) {
        FrameSize size = settings.size();
        int longSide = Math.max(size.width(), size.height());
        boolean best = settings.quality() == Quality.FINAL;
        return new SkyLayers(
                scope,
                size,
                best ? 1 : Scalars.clamp(1920.0 / longSide, 0.5, 1),
                Math.min(settings.quality() == Quality.DRAFT ? 0.5 : 1, (best ? 2 : 1) * LARGEST_VEIL / longSide));
    }

    /** Returns a second cloud layer, which few frames need. */
    Target spareClouds() {
        if (spareClouds == null) {
            Texture first = clouds.texture();
            spareClouds = Target.of(scope, Format.RGBA16F, first.width(), first.height(), Sampling.CLAMPED);
        }
        return spareClouds;
    }

    private static int scaled(int side, double scale) {
        return (int) Math.ceil(side * scale);
    }
}
