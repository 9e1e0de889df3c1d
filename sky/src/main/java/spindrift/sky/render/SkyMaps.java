package spindrift.sky.render;

import java.util.List;
import java.util.function.Function;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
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

    /** Fills these maps for an instant between two keyframes. */
    void interpolate(SkyInstant now, DrawnSkyKey earlier, DrawnSkyKey later, double share) {
        Program blend = BLEND.get().set("share", share).set("shifts", 0, 0, 0, 0);
        List<Function<SkyMaps, Target>> aligned =
                List.of(maps -> maps.atEye.sky, maps -> maps.atEye.haze, maps -> maps.environment, maps -> maps.clouds);
        for (Function<SkyMaps, Target> map : aligned) {
            map.apply(this)
                    .fill(blend.set("earlier", map.apply(earlier.maps).texture())
                            .set("later", map.apply(later.maps).texture()));
        }
        Vec2 first = shadowShift(now, earlier.instant);
        Vec2 second = shadowShift(now, later.instant);
        shadows.fill(blend.set("shifts", first.x(), first.z(), second.x(), second.z())
                .set("earlier", earlier.maps.shadows.texture())
                .set("later", later.maps.shadows.texture()));
        environment.texture().buildMipmaps();
        atEye.setAir(now.daylight(), now.eyeM().y());
    }

    /** Returns the offset from a point's coordinates in one instant's shadow map to those in another's. */
    private static Vec2 shadowShift(SkyInstant from, SkyInstant to) {
        return CloudShadows.corner(from.eyeM().flat(), from.sky().windRunM())
                .minus(CloudShadows.corner(to.eyeM().flat(), to.sky().windRunM()));
    }
}
