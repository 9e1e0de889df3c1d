package spindrift.sky.render;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.PerView;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.ViewTargets;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.cloud.CloudLibrary;
import spindrift.sky.cloud.CloudNoise;
import spindrift.sky.state.SkyKeys;
import spindrift.sky.state.SkyState;

/** Draws the sky and its weather, and computes the lighting of every surface. It holds their GL resources. */
public final class SkyRenderer {
    /** Sea air holds more aerosol than the standard atmosphere. */
    static final Atmosphere AIR = new Atmosphere(1.1);

    /** The sky around the current snapshot's eye. */
    final SkyMaps maps;

    final SkyViewLut atSea;
    final Uniforms noises;
    final CloudMeshes meshes;
    final CloudRenderer clouds;
    final CloudShadows shadows;
    final InCloudFog inCloudFog;
    final FogMap fog;
    final BoltRenderer bolts;
    final NightSky night;
    final SunGlare glare;
    final SkyLayers mapLayers;
    final PerView<SkyLayers> layers = new PerView<>(targets -> SkyLayers.create(targets.scope(), targets.settings()));
    private final PerView<SkyKeyCache> keyCaches = new PerView<>(targets -> new SkyKeyCache(targets, this));
    private @Nullable SkyKeyCache frameKeys;

    public SkyRenderer(GlScope scope, BakeCache cache) {
        maps = new SkyMaps(scope, Sampling.CLAMPED_MIPMAPS);
        atSea = new SkyViewLut(scope);
        Texture edges =
                Texture.volume(scope, CloudNoise.VOLUME_SIDE, cache.get(CloudNoise.VOLUME_NAME, CloudNoise::volume));
        Texture sheet =
                Texture.pattern(scope, CloudNoise.SHEET_SIDE, cache.get(CloudNoise.SHEET_NAME, CloudNoise::sheet));
        noises = program ->
                program.declaredBy("sky/noise.glsl").set("edges", edges).set("sheet", sheet);
        CloudLibrary library = new CloudLibrary(cache);
        meshes = new CloudMeshes(scope, library);
        clouds = new CloudRenderer(scope, meshes);
        shadows = new CloudShadows(scope, meshes);
        inCloudFog = new InCloudFog(library);
        fog = new FogMap(scope);
        bolts = new BoltRenderer(scope);
        night = new NightSky(scope, cache);
        glare = new SunGlare(scope);
        mapLayers = new SkyLayers(scope, SkyMapView.SIZE, SkyMaps.CLOUD_SCALE, 0.375);
    }

    /** Starts a frame, and frees the keyframes that it does not need. */
    public void beginFrame(long seed, List<SkyKeys> needed, ViewTargets targets) {
        frameKeys = keyCaches.get(targets);
        frameKeys.keepOnly(seed, needed);
    }

    /** Returns the current frame's keyframes, which its thumbnails use too. */
    SkyKeyCache keys() {
        return Objects.requireNonNull(frameKeys, "A frame with keyframes has begun");
    }

    /** Prepares the sky for an eye at a world position. The result is valid until the next call. */
    public PreparedFeature prepare(long seed, Clocks clocks, SkyState sky, Vec3 eyeM, Optional<SkyKeys> skyKeys) {
        return new PreparedSky(this, SkyInstant.of(AIR, seed, clocks.skyS(), sky, eyeM), clocks.actionS(), skyKeys);
    }
}
