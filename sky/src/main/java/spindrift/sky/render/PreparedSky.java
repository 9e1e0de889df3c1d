package spindrift.sky.render;

import java.util.List;
import spindrift.core.frame.Quality;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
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
import spindrift.sky.state.SkyState;
import spindrift.sky.weather.WeatherMap;

/** The sky at one instant. Its methods are its passes, in the order that they run. */
public final class PreparedSky {
    /** Sea air holds more aerosol than the standard atmosphere. */
    private static final Atmosphere AIR = new Atmosphere(1.1);

    /** Reflections are blurred, so the sky map needs little detail and no far clouds. */
    private static final CloudRenderer.CloudDetail MAP_DETAIL = new CloudRenderer.CloudDetail(256, 0.3);

    /** The furthest that any cloud hangs below its base. */
    private static final double MAX_BELOW_BASE_M = 150;

    /** The rain's slant per unit of wind. Drops fall at about 9 m/s, and low wind is slower than the wind aloft. */
    private static final double SLANT_PER_MPS = 0.02;

    private final SkyResources resources;
    private final Clocks clocks;
    private final SkyState sky;
    private final Vec3 eyeM;
    private final SkyLighting daylight;
    private final List<Cloud> clouds;
    private final CloudLight cloudLight;
    private final Uniforms cloudInputs;
    private final VolumetricRenderer.Volumetrics volumetrics;
    private final List<LightningChannel> channels;
    private final Tiling shadowTiling;
    private final InCloudFog.CloudImmersion immersion;

    PreparedSky(SkyResources resources, long seed, Clocks clocks, SkyState sky, Vec3 eyeM) {
        this.resources = resources;
        this.clocks = clocks;
        this.sky = sky;
        this.eyeM = eyeM;
        WeatherMap weather = sky.weather();
        SkyLighting light = SkyLighting.of(AIR, sky.sunAndMoon(), weather, eyeM);
        daylight = light;
        resources.atEye.update(light, eyeM.y());
        SkyTable ground = resources.atSea.update(light, 0);
        clouds = CloudField.of(seed, clocks.skyS(), weather, sky.windRunM()).around(eyeM.flat());
        CelestialLight key = light.cloudKey().light();
        boolean lit = key.lightAt(AIR, SkyLighting.HIGHEST_CLOUD_M).luminance() > 0;
        Vec3 slotShares =
                resources.meshes.prepare(clouds, lit ? BakedLightDirection.around(key.direction()) : List.of());
        CloudLight onClouds = new CloudLight(seed, clocks.skyS(), sky, light, ground, eyeM.flat(), slotShares);
        cloudLight = onClouds;
        StormMap storms = StormMap.of(weather, eyeM.flat());
        cloudInputs = onClouds.and(resources.noises).and(storms);
        volumetrics = new VolumetricRenderer.Volumetrics(
                storms,
                resources.fog.update(weather.fog(), eyeM.flat(), clocks.skyS()),
                weather.fog().strength() > 0,
                weather.calm().windMps().times(SLANT_PER_MPS),
                clocks.skyS());
        channels = sky.bolts().stream().map(LightningChannel::of).toList();
        shadowTiling = resources.shadows.draw(
                clouds, light.seaKey().direction(), eyeM.flat(), sky.windRunM(), cloudInputs.and(volumetrics));
        immersion = resources.inCloudFog.immersion(
                clouds.stream()
                        .map(cloud -> resources.meshes.place(cloud, eyeM))
                        .toList(),
                eyeM.y(),
                light.overcast());
    }

    /** Draws the environment map, and returns the lighting. {@code flash} scales the light of all bolts. */
    public Lighting computeLighting(double flash) {
        Flashes flashes = new Flashes(
                sky.bolts().stream()
                        .map(bolt -> new Flashes.Flash(
                                bolt.topM(),
                                bolt.groundPointM().atHeight(0),
                                bolt.glowCentreM(),
                                flash * bolt.strength()))
                        .toList(),
                eyeM);
        SkyMapView view = new SkyMapView(eyeM.flat());
        Lighting atSea = lighting(resources.atSea.haze(), flashes.seenFrom(view.eyeM()));
        drawLayers(view, MAP_DETAIL, atSea, resources.mapLayers);
        resources.skyMap.fill(resources
                .background
                .get(view.variant())
                .with(view)
                .with(resources.atSea)
                .set("clouds", resources.mapLayers.clouds.texture()));
        resources.volumetrics.compositeOver(volumetrics, resources.mapLayers, resources.skyMap);
        resources.skyMap.texture().buildMipmaps();
        return lighting(resources.atEye.haze(), flashes);
    }

    private Lighting lighting(Haze haze, Flashes flashes) {
        return new Lighting(
                daylight.seaKey().direction(),
                daylight.seaKey().light().lightAt(AIR, 0),
                cloudLight.veiledSunlight(),
                cloudLight.ambient(),
                haze,
                flashes,
                resources.skyMap.texture(),
                resources.shadows.texture(),
                shadowTiling,
                sky.weather().at(eyeM.flat()).rain() * Scalars.smoothstep(1100, 600, eyeM.y()),
                sky.weather().fog().densityAt(eyeM),
                BakedLightDirection.shadowDirectionsAround(daylight.seaKey().direction()));
    }

    /** Draws a view's layers of clouds, rain curtains and fog. */
    public void drawLayers(View view, Quality quality, Lighting lighting, SkyLayers layers) {
        int longSide = Math.max(view.size().width(), view.size().height());
        // The atlas's resolution sets how crisp edges are, so it changes little with the image's size.
        int wanted = Math.min(5 * longSide / 4, 880 + longSide / 7);
        int texels = Math.min(wanted, CloudAtlas.MAX_IMAGE_TEXELS) / (quality == Quality.DRAFT ? 2 : 1);
        // Under an overcast, near clouds hide most far ones.
        double reach = 1 - 0.4 * daylight.overcast();
        drawLayers(view, new CloudRenderer.CloudDetail(Math.max(texels, 1), reach), lighting, layers);
    }

    private void drawLayers(View view, CloudRenderer.CloudDetail detail, Lighting lighting, SkyLayers layers) {
        Uniforms light = cloudInputs.and(lighting.haze());
        resources.clouds.draw(view, clouds, daylight.cloudKey().direction(), light, lighting.flashes(), detail, layers);
        resources.volumetrics.draw(volumetrics, view, resources.noises.and(lighting), layers);
    }

    /** Draws the sky wherever there is no surface. */
    public void drawBackground(View view, SkyLayers layers, SceneBuffers buffers) {
        Uniforms inFront = program -> program.with(resources.noises).set("clouds", layers.clouds.texture());
        buffers.radiance().begin(Blend.REPLACE, Depth.BACKGROUND);
        resources
                .background
                .get()
                .with(view)
                .with(resources.atEye)
                .with(inFront)
                .set("sunDirection", daylight.sun().direction())
                .set("discColour", sunlightAtEye())
                .drawScreen();
        resources.night.draw(sky.sunAndMoon(), daylight, clocks.skyS(), view, inFront, buffers);
    }

    /** Composites rain curtains and fog over the sky and the surfaces. */
    public void drawVolumetrics(View view, SkyLayers layers, SceneBuffers buffers) {
        resources.volumetrics.compositeOver(volumetrics, view, layers, buffers);
    }

    /** Draws the lightning bolts, scaled by {@code brightness}. */
    public void drawBolts(View view, double brightness, SkyLayers layers, SceneBuffers buffers) {
        buffers.radiance().begin(Blend.ADD, Depth.TEST);
        for (int i = 0; i < channels.size() && brightness > 0; i++) {
            resources.bolts.draw(
                    channels.get(i),
                    brightness * sky.bolts().get(i).strength(),
                    view,
                    resources.atEye.haze(),
                    volumetrics,
                    layers);
        }
    }

    /** Draws clouds over the surfaces, if the eye is high enough for any to be in front, and then rain. */
    public void drawInFront(View view, Lighting lighting, SkyLayers layers, SceneBuffers buffers) {
        if (eyeM.y() > SkyLighting.DECK_HEIGHT_M
                || clouds.stream().anyMatch(cloud -> eyeM.y() > cloud.baseM().y() - MAX_BELOW_BASE_M)) {
            resources.clouds.compositeInFront(layers.clouds, view, buffers);
        }
        Vec3 inAirM = eyeM.minus(sky.windRunM().atHeight(0));
        resources.inCloudFog.draw(immersion, view, cloudInputs.and(lighting.flashes()), inAirM, buffers);
        if (lighting.rain() > 0) {
            resources.rain.draw(view, lighting, sky.weather().at(eyeM.flat()).windMps(), clocks.actionS(), buffers);
        }
    }

    /** Adds god rays and lens flare to a frame's glare target. Call it after the surfaces are drawn. */
    public void addGlare(View view, double weight, SkyLayers layers, SceneBuffers buffers, Target glare) {
        Vec3 sun = daylight.sun().direction();
        WeatherMap weather = sky.weather();
        double storm = weather.at(eyeM.flat()).storm() * Scalars.smoothstep(1500, 700, eyeM.y());
        double fogDepth = weather.fog().densityAt(eyeM) * weather.fog().heightM() / Math.max(sun.y(), 0.03);
        Rgb sunlight = sunlightAtEye()
                .times(weight
                        * Scalars.smoothstep(0.7, 0.2, storm)
                        * (1 - immersion.share())
                        * StrictMath.exp(-fogDepth));
        if (sunlight.luminance() > 0 && eyeM.y() > 0) {
            Uniforms occluders = program -> program.with(cloudLight)
                    .set("clouds", layers.clouds.texture())
                    .set("mapClouds", resources.mapLayers.clouds.texture())
                    .set("depth", buffers.depth());
            resources.glare.add(view, sun, sunlight, occluders, glare);
        }
    }

    private Rgb sunlightAtEye() {
        return daylight.sun().lightAt(AIR, Math.max(eyeM.y(), 0));
    }
}
