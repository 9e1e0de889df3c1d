package spindrift.sky.render;

import java.util.List;
import spindrift.engine.frame.Quality;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;
import spindrift.engine.time.Clocks;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.Daylight;
import spindrift.sky.atmosphere.Luminary;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.cloud.LightNode;
import spindrift.sky.lightning.Channel;
import spindrift.sky.state.Sky;
import spindrift.sky.weather.WeatherMap;

/** The sky at one instant. Its methods are its passes, in the order that they run. */
public final class SkyInstant {
    /** Sea air holds more aerosol than the standard atmosphere. */
    private static final Atmosphere AIR = new Atmosphere(1.1);

    /** Reflections are blurred, so the sky map needs little detail and no far clouds. */
    private static final CloudPainter.Detail MAP_DETAIL = new CloudPainter.Detail(256, 0.3);

    /** The furthest that any cloud hangs below its base. */
    private static final double HANGING_M = 150;

    /** The rain's slant per unit of wind. Drops fall at about 9 m/s, and low wind is slower than the wind aloft. */
    private static final double SLANT_PER_MPS = 0.02;

    private final SkyParts parts;
    private final Clocks clocks;
    private final Sky sky;
    private final Vec3 eyeM;
    private final Daylight daylight;
    private final List<Cloud> clouds;
    private final CloudLight cloudLight;
    private final Uniforms cloudInputs;
    private final LowAir.Contents lowAir;
    private final List<Channel> channels;
    private final Tiling shadowTiling;
    private final CloudMist.Immersion immersion;

    SkyInstant(SkyParts parts, long seed, Clocks clocks, Sky sky, Vec3 eyeM) {
        this.parts = parts;
        this.clocks = clocks;
        this.sky = sky;
        this.eyeM = eyeM;
        WeatherMap weather = sky.weather();
        Daylight light = Daylight.of(AIR, sky.heavens(), weather, eyeM);
        daylight = light;
        parts.atEye.update(light, eyeM.y());
        SkyTable ground = parts.atSea.update(light, 0);
        clouds = CloudField.of(seed, clocks.skyS(), weather, sky.windRunM()).around(eyeM.flat());
        Luminary key = light.cloudKey().light();
        boolean lit = key.lightAt(AIR, Daylight.HIGHEST_CLOUD_M).luminance() > 0;
        Vec3 slotShares = parts.meshes.prepare(clouds, lit ? LightNode.around(key.direction()) : List.of());
        CloudLight onClouds = new CloudLight(seed, clocks.skyS(), sky, light, ground, eyeM.flat(), slotShares);
        cloudLight = onClouds;
        StormMap storms = StormMap.of(weather, eyeM.flat());
        cloudInputs = onClouds.and(parts.noises).and(storms);
        lowAir = new LowAir.Contents(
                storms,
                parts.fog.update(weather.fog(), eyeM.flat(), clocks.skyS()),
                weather.fog().strength() > 0,
                weather.calm().windMps().times(SLANT_PER_MPS),
                clocks.skyS());
        channels = sky.bolts().stream().map(Channel::of).toList();
        shadowTiling = parts.shadows.draw(
                clouds, light.seaKey().direction(), eyeM.flat(), sky.windRunM(), cloudInputs.and(lowAir));
        immersion = parts.mist.immersion(
                clouds.stream().map(cloud -> parts.meshes.place(cloud, eyeM)).toList(), eyeM.y(), light.overcast());
    }

    /** Draws the environment map, and returns the lighting. {@code flash} scales the light of all bolts. */
    public Lighting light(double flash) {
        Flashes flashes = new Flashes(
                sky.bolts().stream()
                        .map(bolt -> new Flashes.Flash(
                                bolt.topM(), bolt.footM().atHeight(0), bolt.heartM(), flash * bolt.strength()))
                        .toList(),
                eyeM);
        SkyMapView view = new SkyMapView(eyeM.flat());
        Lighting atSea = lighting(parts.atSea.haze(), flashes.seenFrom(view.eyeM()));
        paint(view, MAP_DETAIL, atSea, parts.mapLayers);
        parts.skyMap.fill(parts.background
                .get(view.variant())
                .with(view)
                .with(parts.atSea)
                .set("clouds", parts.mapLayers.clouds.texture()));
        parts.lowAir.layOver(lowAir, parts.mapLayers, parts.skyMap);
        parts.skyMap.texture().buildMipmaps();
        return lighting(parts.atEye.haze(), flashes);
    }

    private Lighting lighting(Haze haze, Flashes flashes) {
        return new Lighting(
                daylight.seaKey().direction(),
                daylight.seaKey().light().lightAt(AIR, 0),
                cloudLight.veiledSunlight(),
                cloudLight.ambient(),
                haze,
                flashes,
                parts.skyMap.texture(),
                parts.shadows.texture(),
                shadowTiling,
                sky.weather().at(eyeM.flat()).rain() * Scalars.smoothstep(1100, 600, eyeM.y()),
                sky.weather().fog().densityAt(eyeM),
                LightNode.beamsAround(daylight.seaKey().direction()));
    }

    /** Draws a view's layers of clouds, rain curtains and fog. */
    public void paint(View view, Quality quality, Lighting lighting, SkyLayers layers) {
        int longSide = Math.max(view.size().width(), view.size().height());
        // The atlas's resolution sets how crisp edges are, so it changes little with the image's size.
        int wanted = Math.min(5 * longSide / 4, 880 + longSide / 7);
        int texels = Math.min(wanted, CloudAtlas.PICTURE_TEXELS) / (quality == Quality.DRAFT ? 2 : 1);
        // Under an overcast, near clouds hide most far ones.
        double reach = 1 - 0.4 * daylight.overcast();
        paint(view, new CloudPainter.Detail(Math.max(texels, 1), reach), lighting, layers);
    }

    private void paint(View view, CloudPainter.Detail detail, Lighting lighting, SkyLayers layers) {
        Uniforms light = cloudInputs.and(lighting.haze());
        parts.painter.paint(view, clouds, daylight.cloudKey().direction(), light, lighting.flashes(), detail, layers);
        parts.lowAir.paint(lowAir, view, parts.noises.and(lighting), layers);
    }

    /** Draws the sky wherever there is no surface. */
    public void drawBehind(View view, SkyLayers layers, SceneBuffers buffers) {
        Uniforms inFront = program -> program.with(parts.noises).set("clouds", layers.clouds.texture());
        buffers.radiance().begin(Blend.REPLACE, Depth.BACKGROUND);
        parts.background
                .get()
                .with(view)
                .with(parts.atEye)
                .with(inFront)
                .set("sunDirection", daylight.sun().direction())
                .set("discColour", sunlightAtEye())
                .drawScreen();
        parts.night.draw(sky.heavens(), daylight, clocks.skyS(), view, inFront, buffers);
    }

    /** Composites rain curtains and fog over the sky and the surfaces. */
    public void drawLowAir(View view, SkyLayers layers, SceneBuffers buffers) {
        parts.lowAir.layOver(lowAir, view, layers, buffers);
    }

    /** Draws the lightning bolts, scaled by {@code brightness}. */
    public void drawBolts(View view, double brightness, SkyLayers layers, SceneBuffers buffers) {
        buffers.radiance().begin(Blend.ADD, Depth.TEST);
        for (int i = 0; i < channels.size() && brightness > 0; i++) {
            parts.bolts.paint(
                    channels.get(i),
                    brightness * sky.bolts().get(i).strength(),
                    view,
                    parts.atEye.haze(),
                    lowAir,
                    layers);
        }
    }

    /** Draws clouds over the surfaces, if the eye is high enough for any to be in front, and then rain. */
    public void drawInFront(View view, Lighting lighting, SkyLayers layers, SceneBuffers buffers) {
        if (eyeM.y() > Daylight.DECK_HEIGHT_M
                || clouds.stream().anyMatch(cloud -> eyeM.y() > cloud.baseM().y() - HANGING_M)) {
            parts.painter.layInFront(layers.clouds, view, buffers);
        }
        Vec3 inAirM = eyeM.minus(sky.windRunM().atHeight(0));
        parts.mist.draw(immersion, view, cloudInputs.and(lighting.flashes()), inAirM, buffers);
        if (lighting.rain() > 0) {
            parts.rain.draw(view, lighting, sky.weather().at(eyeM.flat()).windMps(), clocks.actionS(), buffers);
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
            Uniforms hiding = program -> program.with(cloudLight)
                    .set("clouds", layers.clouds.texture())
                    .set("mapClouds", parts.mapLayers.clouds.texture())
                    .set("depth", buffers.depth());
            parts.glare.add(view, sun, sunlight, hiding, glare);
        }
    }

    private Rgb sunlightAtEye() {
        return daylight.sun().lightAt(AIR, Math.max(eyeM.y(), 0));
    }
}
