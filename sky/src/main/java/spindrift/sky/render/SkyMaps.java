package spindrift.sky.render;

import java.util.function.Function;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SkyMapView;

/** The textures that hold the sky around one eye, in every direction. */
final class SkyMaps {
    /** The size of the environment map's cloud layer, as a fraction of the map's. */
    static final double CLOUD_SCALE = 0.5;

    private static final Variants BLEND = Variants.screen("sky/key_blend.frag");

    final SkyViewLut atEye;
    /** The cloud shadow map, which {@link CloudShadows} describes. */
    final Target shadows;
    /** The environment map, and its clouds alone. */
    final Target environment;

    final Target clouds;

    SkyMaps(GlScope scope, Sampling environmentSampling) {
        FrameSize size = SkyMapView.SIZE;
        atEye = new SkyViewLut(scope);
        shadows = Target.of(scope, CloudShadows.TEXELS, CloudShadows.TEXELS, Format.RGBA16F);
        environment = Target.of(scope, Format.RGBA16F, size.width(), size.height(), environmentSampling);
        clouds = Target.of(scope, size.scaled(CLOUD_SCALE), Format.RGBA16F);
    }

    /** Fills the maps that lightning does not change, for an instant between two keyframes. */
    void interpolateUnlit(SkyInstant now, SkyKeyPair pair) {
        Program blend = BLEND.get().with(pair).set("keyWeights", 1, 0).set("shifts", 0, 0, 0, 0);
        atEye.sky.fill(sources(blend, pair, maps -> maps.atEye.sky));
        atEye.haze.fill(sources(blend, pair, maps -> maps.atEye.haze));
        atEye.setAir(now.daylight(), now.eyeM().y());
        clouds.fill(sources(blend, pair, maps -> maps.clouds));
        Vec2 first = shadowShift(now, pair.earlier().instant);
        Vec2 second = shadowShift(now, pair.later().instant);
        shadows.fill(
                sources(blend, pair, maps -> maps.shadows).set("shifts", first.x(), first.z(), second.x(), second.z()));
    }

    /** Blends a weighted pair's environment maps into this one, without its mipmaps. */
    void blendEnvironment(SkyKeyPair pair, Blend mode) {
        environment.begin(mode, Depth.IGNORE);
        sources(BLEND.get().with(pair), pair, maps -> maps.environment)
                .set("shifts", 0, 0, 0, 0)
                .drawScreen();
    }

    private static Program sources(Program blend, SkyKeyPair pair, Function<SkyMaps, Target> map) {
        return blend.set("earlier", map.apply(pair.earlier().maps).texture())
                .set("later", map.apply(pair.later().maps).texture());
    }

    /** Returns the offset from a point's coordinates in one instant's shadow map to those in another's. */
    private static Vec2 shadowShift(SkyInstant from, SkyInstant to) {
        return CloudShadows.corner(from.eyeM().flat(), from.sky().windRunM())
                .minus(CloudShadows.corner(to.eyeM().flat(), to.sky().windRunM()));
    }
}
