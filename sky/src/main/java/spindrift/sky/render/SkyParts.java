package spindrift.sky.render;

import spindrift.engine.cache.BakeCache;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SkyMapView;
import spindrift.sky.cloud.CloudNoise;
import spindrift.sky.cloud.CloudPool;

/** The sky's renderers, maps and noise textures on one device. */
final class SkyParts {
    final Panorama atEye;
    final Panorama atSea;
    final Uniforms noises;
    final CloudMeshes meshes;
    final CloudPainter painter;

    final CloudShadows shadows;
    final CloudMist mist;
    final FogMap fog;
    final LowAir lowAir;
    final RainStreaks rain;
    final BoltPainter bolts;
    final NightSky night;
    final SunGlare glare;
    final SkyLayers mapLayers;
    final Target skyMap;
    final Variants background;

    SkyParts(GlScope scope, BakeCache cache) {
        atEye = new Panorama(scope);
        atSea = new Panorama(scope);
        Texture edges =
                Texture.volume(scope, CloudNoise.VOLUME_SIDE, cache.get(CloudNoise.VOLUME_NAME, CloudNoise::volume));
        Texture sheet =
                Texture.pattern(scope, CloudNoise.SHEET_SIDE, cache.get(CloudNoise.SHEET_NAME, CloudNoise::sheet));
        noises = program ->
                program.declaredBy("sky/noise.glsl").set("edges", edges).set("sheet", sheet);
        CloudPool pool = new CloudPool(cache);
        meshes = new CloudMeshes(scope, pool);
        painter = new CloudPainter(scope, meshes);
        shadows = new CloudShadows(scope, meshes);
        mist = new CloudMist(scope, pool);
        fog = new FogMap(scope);
        lowAir = new LowAir(scope);
        rain = new RainStreaks(scope);
        bolts = new BoltPainter(scope);
        night = new NightSky(scope, cache);
        glare = new SunGlare(scope);
        mapLayers = new SkyLayers(scope, SkyMapView.SIZE, 0.5, 0.375);
        int side = SkyMapView.SIZE.width();
        skyMap = Target.of(scope, Format.RGBA16F, side, side, Sampling.CLAMPED_MIPMAPS);
        background = Variants.screen(scope, "sky/sky.frag");
    }
}
