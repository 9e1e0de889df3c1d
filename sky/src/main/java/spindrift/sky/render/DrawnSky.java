package spindrift.sky.render;

import java.util.List;
import java.util.Optional;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.BakedLightDirection;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.render.CloudRenderer.CloudDetail;

/** The sky drawn afresh at one instant, from its atmosphere and its clouds. It is valid until the next is made. */
final class DrawnSky {
    static final Variants BACKGROUND = Variants.screen("sky/sky.frag");
    private static final Variants NIGHT_GAIN = Variants.screen("sky/night_gain.frag");
    private static final Variants NIGHT_SHEEN = Variants.screen("sky/night_sheen.frag");

    private static final double ROUGH_SEA_SHARE = 0.5;
    private static final double TWILIGHT_SHARE = 0.4;

    /** Reflections are blurred, so the sky map needs little detail and no far clouds. */
    private static final CloudDetail MAP_DETAIL = new CloudDetail(256, 0.3);

    final CloudLight cloudLight;
    private final SkyRenderer renderer;
    private final SkyInstant now;
    private final SkyMaps maps;
    private final List<Cloud> clouds;
    private final Volumetrics volumetrics;
    private final Uniforms cloudInputs;

    /** Draws the tables and the cloud shadows into {@code maps}. */
    DrawnSky(SkyRenderer renderer, SkyInstant now, SkyMaps maps) {
        this.renderer = renderer;
        this.now = now;
        this.maps = maps;
        SkyLighting daylight = now.daylight();
        maps.atEye.update(daylight, now.eyeM().y());
        SkyTable ground = renderer.atSea.update(daylight, 0);
        clouds = now.cloudField().around(now.eyeM().flat());
        Vec3 slotShares = renderer.meshes.prepare(clouds, BakedLightDirection.around(daylight.cloudKeyDirection()));
        cloudLight = now.cloudLight(ground.means(), slotShares);
        volumetrics = now.volumetrics(renderer.fog);
        cloudInputs = cloudLight.and(renderer.noises).and(volumetrics.storms());
        renderer.shadows.draw(clouds, now, cloudInputs.and(volumetrics), maps.shadows);
    }

    /** Draws the environment map, without its mipmaps. */
    void drawEnvironment(Flashes flashes) {
        SkyMapView view = new SkyMapView(now.eyeM().flat());
        Lighting atSea = now.lighting(maps, cloudLight, renderer.atSea.haze(), flashes.seenFrom(view.eyeM()));
        SkyLayers layers = renderer.mapLayers;
        CloudLayerTargets targets = new CloudLayerTargets(maps.clouds, layers.scratchClouds, Optional.empty());
        drawClouds(view, MAP_DETAIL, atSea.haze(), atSea.flashes(), targets);
        volumetrics.draw(view, renderer.noises, atSea, layers);
        Program background = BACKGROUND.get(view.variant()).with(view).with(renderer.atSea);
        maps.environment.fill(background.set("clouds", maps.clouds.texture()));
        if (now.daylight().darkness() > 0) {
            brightenForNight(atSea);
        }
        volumetrics.compositeOver(layers, maps.environment);
    }

    /** Brightens the top of the environment map. A rough sea, which reflects more of that, and twilight need less. */
    private void brightenForNight(Lighting atSea) {
        double rough = Scalars.smoothstep(9, 20, now.sky().weather().calm().windSpeedMps());
        double night = Scalars.smoothstep(
                -0.05, -0.28, now.daylight().sun().direction().y());
        double share = Scalars.mix(1, ROUGH_SEA_SHARE, rough) * Scalars.mix(TWILIGHT_SHARE, 1, night);
        Uniforms inputs = program -> program.set("clouds", maps.clouds.texture())
                .set("strength", now.daylight().darkness() * share);
        maps.environment.begin(Blend.MULTIPLY, Depth.IGNORE);
        NIGHT_GAIN.get().with(inputs).drawScreen();
        maps.environment.begin(Blend.ADD, Depth.IGNORE);
        NIGHT_SHEEN.get(atSea.night().variant()).with(atSea).with(inputs).drawScreen();
    }

    /** Draws a camera's cloud layer. */
    void drawClouds(View view, RenderSettings settings, Flashes flashes, CloudLayerTargets targets) {
        drawClouds(view, detailOf(view, settings, now.daylight()), maps.atEye.haze(), flashes, targets);
    }

    /** Returns the detail of a camera's clouds. {@code view} may be wider than the frame that {@code settings} describe. */
    static CloudDetail detailOf(View view, RenderSettings settings, SkyLighting daylight) {
        int longSide = settings.size().longSide();
        // The atlas's resolution sets how crisp edges are, so it changes little with the image's size.
        int wanted = Math.min(5 * longSide / 4, 880 + longSide / 7);
        int texels = Math.min(wanted, CloudAtlas.MAX_IMAGE_TEXELS) / (settings.quality() == Quality.DRAFT ? 2 : 1);
        // Under an overcast, near clouds hide most far ones.
        double reach = 1 - 0.4 * daylight.overcast();
        double widened = (double) Math.max(texels, 1) * view.size().longSide() / longSide;
        return new CloudDetail(widened, reach);
    }

    private void drawClouds(View view, CloudDetail detail, Haze haze, Flashes flashes, CloudLayerTargets targets) {
        Vec3 sun = now.daylight().cloudKeyDirection();
        renderer.clouds.draw(view, clouds, sun, cloudInputs.and(haze), flashes, detail, targets);
    }

    InCloudFog.CloudImmersion immersion() {
        List<PlacedCloud> placed = renderer.meshes.place(clouds, now.eyeM());
        return renderer.inCloudFog.immersion(
                placed, now.eyeM().y(), now.daylight().overcast());
    }
}
