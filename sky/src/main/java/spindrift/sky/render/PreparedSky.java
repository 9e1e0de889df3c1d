package spindrift.sky.render;

import java.util.List;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.CelestialLight;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.BakedLightDirection;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.lightning.LightningChannel;
import spindrift.sky.render.CloudRenderer.CloudDetail;
import spindrift.sky.state.SkyState;
import spindrift.sky.weather.WeatherMap;

/** The sky at one instant. */
final class PreparedSky implements PreparedFeature {
    private static final Variants BACKGROUND = Variants.screen("sky/sky.frag");

    /** Sea air holds more aerosol than the standard atmosphere. */
    private static final Atmosphere AIR = new Atmosphere(1.1);

    /** Reflections are blurred, so the sky map needs little detail and no far clouds. */
    private static final CloudDetail MAP_DETAIL = new CloudDetail(256, 0.3);

    /** The furthest that any cloud hangs below its base. */
    private static final double MAX_BELOW_BASE_M = 150;

    /** The rain's slant per unit of wind. Drops fall at about 9 m/s, and low wind is slower than the wind aloft. */
    private static final double SLANT_PER_MPS = 0.02;

    private final SkyRenderer renderer;
    private final Clocks clocks;
    private final SkyState sky;
    private final Vec3 eyeM;
    private final SkyLighting daylight;
    private final List<Cloud> clouds;
    private final CloudLight cloudLight;
    private final Uniforms cloudInputs;
    private final Volumetrics volumetrics;
    private final List<LightningChannel> channels;
    private final Tiling shadowTiling;
    private final InCloudFog.CloudImmersion immersion;

    PreparedSky(SkyRenderer renderer, long seed, Clocks clocks, SkyState sky, Vec3 eyeM) {
        this.renderer = renderer;
        this.clocks = clocks;
        this.sky = sky;
        this.eyeM = eyeM;
        WeatherMap weather = sky.weather();
        daylight = SkyLighting.of(AIR, sky.sunAndMoon(), weather, eyeM);
        renderer.atEye.update(daylight, eyeM.y());
        SkyTable ground = renderer.atSea.update(daylight, 0);
        clouds = CloudField.of(seed, clocks.skyS(), weather, sky.windRunM()).around(eyeM.flat());
        CelestialLight key = daylight.cloudKey().light();
        boolean lit = key.lightAt(AIR, SkyLighting.HIGHEST_CLOUD_M).luminance() > 0;
        Vec3 slotShares =
                renderer.meshes.prepare(clouds, lit ? BakedLightDirection.around(key.direction()) : List.of());
        cloudLight = new CloudLight(seed, clocks.skyS(), sky, daylight, ground, eyeM.flat(), slotShares);
        StormMap storms = StormMap.of(weather, eyeM.flat());
        cloudInputs = cloudLight.and(renderer.noises).and(storms);
        Uniforms fogBanks = renderer.fog.update(weather.fog(), eyeM.flat(), clocks.skyS());
        Vec2 slant = weather.calm().windMps().times(SLANT_PER_MPS);
        volumetrics = new Volumetrics(storms, fogBanks, weather.fog().strength() > 0, slant, clocks.skyS());
        channels = sky.bolts().stream().map(LightningChannel::of).toList();
        shadowTiling = renderer.shadows.draw(
                clouds, daylight.seaKey().direction(), eyeM.flat(), sky.windRunM(), cloudInputs.and(volumetrics));
        List<PlacedCloud> placed = renderer.meshes.place(clouds, eyeM);
        immersion = renderer.inCloudFog.immersion(placed, eyeM.y(), daylight.overcast());
    }

    @Override
    public void draw(RenderPhase phase, RenderContext context) {
        SkyLayers layers = renderer.layers.get(context);
        switch (phase) {
            case ENVIRONMENT -> {
                context.setLighting(computeLighting(context.flash().light()));
                drawLayers(context.view(), cloudDetail(context.settings()), context.lighting(), layers);
            }
            case SKY -> drawBackground(context.view(), layers, context.buffers());
            case VOLUMETRIC -> volumetrics.compositeOver(context.view(), layers, context.buffers());
            case BOLTS -> drawBolts(context.view(), context.flash().bolts(), layers, context.buffers());
            case FOREGROUND -> drawInFront(context.view(), context.lighting(), layers, context.buffers());
            case GLARE -> addGlare(context, layers);
            default -> {}
        }
    }

    /** Draws the environment map, and returns the lighting. {@code flash} scales the light of all bolts. */
    private Lighting computeLighting(double flash) {
        List<Flashes.Flash> lights = sky.bolts().stream()
                .map(bolt -> new Flashes.Flash(
                        bolt.topM(), bolt.groundPointM().atHeight(0), bolt.glowCentreM(), flash * bolt.strength()))
                .toList();
        Flashes flashes = new Flashes(lights, eyeM);
        SkyMapView view = new SkyMapView(eyeM.flat());
        Lighting atSea = lighting(renderer.atSea.haze(), flashes.seenFrom(view.eyeM()));
        drawLayers(view, MAP_DETAIL, atSea, renderer.mapLayers);
        Program background = BACKGROUND.get(view.variant()).with(view).with(renderer.atSea);
        renderer.skyMap.fill(background.set("clouds", renderer.mapLayers.clouds.texture()));
        volumetrics.compositeOver(renderer.mapLayers, renderer.skyMap);
        renderer.skyMap.texture().buildMipmaps();
        return lighting(renderer.atEye.haze(), flashes);
    }

    private Lighting lighting(Haze haze, Flashes flashes) {
        return new Lighting(
                daylight.seaKey().direction(),
                daylight.seaKey().light().lightAt(AIR, 0),
                cloudLight.diffusedSunlight(),
                cloudLight.ambient(),
                haze,
                flashes,
                renderer.skyMap.texture(),
                renderer.shadows.visibility.texture(),
                shadowTiling,
                sky.weather().at(eyeM.flat()).rain() * Scalars.smoothstep(1100, 600, eyeM.y()),
                sky.weather().fog().densityAt(eyeM),
                BakedLightDirection.shadowDirectionsAround(daylight.seaKey().direction()));
    }

    private CloudDetail cloudDetail(RenderSettings settings) {
        int longSide = settings.size().longSide();
        // The atlas's resolution sets how crisp edges are, so it changes little with the image's size.
        int wanted = Math.min(5 * longSide / 4, 880 + longSide / 7);
        int texels = Math.min(wanted, CloudAtlas.MAX_IMAGE_TEXELS) / (settings.quality() == Quality.DRAFT ? 2 : 1);
        // Under an overcast, near clouds hide most far ones.
        double reach = 1 - 0.4 * daylight.overcast();
        return new CloudDetail(Math.max(texels, 1), reach);
    }

    /** Draws a view's layers of clouds, rain curtains and fog. */
    private void drawLayers(View view, CloudDetail detail, Lighting lighting, SkyLayers layers) {
        Uniforms light = cloudInputs.and(lighting.haze());
        renderer.clouds.draw(view, clouds, daylight.cloudKey().direction(), light, lighting.flashes(), detail, layers);
        volumetrics.draw(view, renderer.noises.and(lighting), layers);
    }

    /** Draws the sky wherever there is no surface. */
    private void drawBackground(View view, SkyLayers layers, SceneBuffers buffers) {
        Uniforms inFront = program -> program.with(renderer.noises).set("clouds", layers.clouds.texture());
        buffers.radiance().begin(Blend.REPLACE, Depth.BACKGROUND);
        BACKGROUND
                .get()
                .with(view)
                .with(renderer.atEye)
                .with(inFront)
                .set("sunDirection", daylight.sun().direction())
                .set("discColour", sunlightAtEye())
                .drawScreen();
        renderer.night.draw(sky.sunAndMoon(), daylight, clocks.skyS(), view, inFront, buffers.radiance());
    }

    /** Draws the lightning bolts, scaled by {@code brightness}. */
    private void drawBolts(View view, double brightness, SkyLayers layers, SceneBuffers buffers) {
        buffers.radiance().begin(Blend.ADD, Depth.TEST);
        for (int i = 0; i < channels.size() && brightness > 0; i++) {
            double strength = brightness * sky.bolts().get(i).strength();
            renderer.bolts.draw(channels.get(i), strength, view, renderer.atEye.haze(), volumetrics, layers);
        }
    }

    /** Draws clouds over the surfaces, if the eye is high enough for any to be in front, and then rain. */
    private void drawInFront(View view, Lighting lighting, SkyLayers layers, SceneBuffers buffers) {
        if (eyeM.y() > SkyLighting.DECK_HEIGHT_M
                || clouds.stream().anyMatch(cloud -> eyeM.y() > cloud.baseM().y() - MAX_BELOW_BASE_M)) {
            renderer.clouds.compositeInFront(layers.clouds, view, buffers);
        }
        Vec3 inAirM = eyeM.minus(sky.windRunM().atHeight(0));
        renderer.inCloudFog.draw(immersion, view, cloudInputs.and(lighting.flashes()), inAirM, buffers);
        if (lighting.rain() > 0) {
            RainStreaks.draw(view, lighting, sky.weather().at(eyeM.flat()).windMps(), clocks.actionS(), buffers);
        }
    }

    /** Adds god rays and lens flare to a frame's glare target. */
    private void addGlare(RenderContext context, SkyLayers layers) {
        Vec3 sun = daylight.sun().direction();
        WeatherMap weather = sky.weather();
        double storm = weather.at(eyeM.flat()).storm() * Scalars.smoothstep(1500, 700, eyeM.y());
        double fogDepth = weather.fog().densityAt(eyeM) * weather.fog().heightM() / Math.max(sun.y(), 0.03);
        double clear = context.glareScale() * Scalars.smoothstep(0.7, 0.2, storm) * (1 - immersion.share());
        Rgb sunlight = sunlightAtEye().times(clear * StrictMath.exp(-fogDepth));
        if (sunlight.luminance() > 0 && eyeM.y() > 0) {
            Uniforms occluders = program -> program.with(cloudLight)
                    .set("clouds", layers.clouds.texture())
                    .set("mapClouds", renderer.mapLayers.clouds.texture())
                    .set("depth", context.buffers().depth());
            renderer.glare.add(
                    context.view(), sun, sunlight, occluders, context.targets().glare());
        }
    }

    private Rgb sunlightAtEye() {
        return daylight.sun().lightAt(AIR, Math.max(eyeM.y(), 0));
    }
}
