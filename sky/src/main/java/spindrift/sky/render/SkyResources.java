package spindrift.sky.render;

import spindrift.core.cache.BakeCache;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SkyMapView;
import spindrift.sky.cloud.CloudLibrary;
import spindrift.sky.cloud.CloudNoise;

/** The sky's renderers, maps and noise textures on one device. */
final class SkyResources {
    final SkyViewLut atEye;
    final SkyViewLut atSea;
    final Uniforms noises;
    final CloudMeshes meshes;
    final CloudRenderer clouds;

    final CloudShadows shadows;
    final InCloudFog inCloudFog;
    final FogMap fog;
    final VolumetricRenderer volumetrics;
    final RainStreaks rain;
    final BoltRenderer bolts;
    final NightSky night;
    final SunGlare glare;
    final SkyLayers mapLayers;
    final Target skyMap;
    final Variants background;

    SkyResources(GlScope scope, BakeCache cache) {
        atEye = new SkyViewLut(scope);
        atSea = new SkyViewLut(scope);
        Texture edges =
                Texture.volume(scope, CloudNoise.VOLUME_SIDE, cache.get(CloudNoise.VOLUME_NAME, CloudNoise::volume));
        Texture sheet =
                Texture.pattern(scope, CloudNoise.SHEET_SIDE, cache.get(CloudNoise.SHEET_NAME, CloudNoise::sheet));
        noises = program ->
                program.declaredBy("sky/noise.glsl").set("edges", edges).set("sheet", sheet);
        CloudLibrary pool = new CloudLibrary(cache);
        meshes = new CloudMeshes(scope, pool);
        clouds = new CloudRenderer(scope, meshes);
        shadows = new CloudShadows(scope, meshes);
        inCloudFog = new InCloudFog(scope, pool);
        fog = new FogMap(scope);
        volumetrics = new VolumetricRenderer(scope);
        rain = new RainStreaks(scope);
        bolts = new BoltRenderer(scope);
        night = new NightSky(scope, cache);
        glare = new SunGlare(scope);
        mapLayers = new SkyLayers(scope, SkyMapView.SIZE, 0.5, 0.375);
        int side = SkyMapView.SIZE.width();
        skyMap = Target.of(scope, Format.RGBA16F, side, side, Sampling.CLAMPED_MIPMAPS);
        background = Variants.screen(scope, "sky/sky.frag");
    }
}
