package spindrift.sky.render;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.Daylight;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.cloud.CloudNoise;
import spindrift.sky.cloud.CloudPool;
import spindrift.sky.lightning.Channel;

/** Draws the sky with its clouds and bolts, and gives its light to every surface. */
public final class SkyRenderer {
    /** Sea air holds more aerosol than the standard atmosphere. */
    private static final Atmosphere AIR = new Atmosphere(1.1);
    /** Reflections are blurred, so the sky map needs little detail and no far clouds. */
    private static final CloudPainter.Detail MAP_DETAIL = new CloudPainter.Detail(256, 0.3);

    private final Panorama atEye;
    private final Panorama atSea;
    private final Texture edges;
    private final Texture sheet;
    private final CloudMeshes meshes;
    private final CloudPainter painter;
    private final CloudPainter mapPainter;
    private final CloudShadows shadows;
    private final BoltPainter bolts;
    private final Target mapClouds;
    private final Target skyMap;
    private final Program background;
    private final Program mapBackground;
    private final Program overlay;

    public SkyRenderer(GlScope scope, BakeCache cache) {
        atEye = new Panorama(scope);
        atSea = new Panorama(scope);
        edges = Texture.volume(scope, CloudNoise.VOLUME_SIDE, cache.get(CloudNoise.VOLUME_NAME, CloudNoise::volume));
        sheet = Texture.pattern(scope, CloudNoise.SHEET_SIDE, cache.get(CloudNoise.SHEET_NAME, CloudNoise::sheet));
        meshes = new CloudMeshes(scope, new CloudPool(cache));
        CloudAtlas atlas = new CloudAtlas(scope);
        painter = new CloudPainter(scope, Program.PLAIN, meshes, atlas);
        mapPainter = new CloudPainter(scope, SkyMapView.VARIANT, meshes, atlas);
        shadows = new CloudShadows(scope, meshes);
        bolts = new BoltPainter(scope);
        int side = SkyMapView.SIZE.width();
        mapClouds = Target.of(scope, Format.RGBA16F, side / 2, side / 2, Sampling.CLAMPED);
        skyMap = Target.of(scope, Format.RGBA16F, side, side, Sampling.CLAMPED_MIPMAPS);
        background = Program.screen(scope, Program.PLAIN, "sky/sky.frag");
        mapBackground = Program.screen(scope, SkyMapView.VARIANT, "sky/sky.frag");
        overlay = Program.screen(scope, Program.PLAIN, "sky/overlay.frag");
    }

    /** A target for {@link Instant#paintClouds}. Cloud is soft, so large frames have it at half size. */
    public static Target cloudLayer(GlScope scope, RenderSettings settings) {
        FrameSize size = settings.size();
        int longSide = Math.max(size.width(), size.height());
        double scale = settings.quality() == Quality.FINAL ? 1 : Scalars.clamp(1920.0 / longSide, 0.5, 1);
        return Target.of(
                scope,
                Format.RGBA16F,
                (int) Math.ceil(size.width() * scale),
                (int) Math.ceil(size.height() * scale),
                Sampling.CLAMPED);
    }

    /** Sets the sky up for an eye at a world position. The result is good until the next call. */
    public Instant prepare(Sky sky, Vec3 eyeM) {
        return new Instant(sky, eyeM);
    }

    /** The sky at one instant. */
    public final class Instant {
        private final Sky sky;
        private final Vec3 eyeM;
        private final Daylight daylight;
        private final CloudLight cloudLight;
        private final List<Cloud> clouds;
        private final List<Channel> channels;
        private final Tiling shadowTiling;

        private Instant(Sky sky, Vec3 eyeM) {
            this.sky = sky;
            this.eyeM = eyeM;
            daylight = Daylight.of(AIR, sky.skyS(), sky.weather());
            atEye.update(daylight, eyeM.y());
            SkyTable ground = atSea.update(daylight, 0);
            cloudLight = new CloudLight(sky, daylight, ground, eyeM.flat(), meshes.prepare(sky.skyS()));
            clouds = new CloudField(sky.seed(), sky.weather().cloudCover(), sky.windRunM()).around(eyeM.flat());
            channels = sky.bolts().stream()
                    .map(bolt -> Channel.of(bolt, sky.seed(), sky.originM()))
                    .toList();
            shadowTiling = shadows.draw(clouds, daylight.sun(), eyeM.flat(), sky.windRunM(), this::feedClouds);
        }

        private void feedClouds(Program program) {
            program.with(cloudLight).set("edges", edges).set("sheet", sheet);
        }

        /** Draws the sky map. {@code flash}, from 0 to 1, scales the light of all bolts. */
        public Lighting light(double flash) {
            List<Flashes.Flash> all = IntStream.range(0, channels.size())
                    .mapToObj(i -> new Flashes.Flash(
                            channels.get(i).topM(),
                            channels.get(i).footM(),
                            flash * sky.bolts().get(i).strength()))
                    .toList();
            Flashes flashes = new Flashes(all, eyeM);
            SkyMapView view = new SkyMapView(eyeM.flat());
            Uniforms light =
                    program -> program.with(this::feedClouds).with(atSea.haze()).with(flashes.seenFrom(view.eyeM()));
            mapPainter.paint(view, clouds, daylight.sun(), light, MAP_DETAIL, mapClouds);
            skyMap.fill(mapBackground.with(view).with(atSea).set("clouds", mapClouds.texture()));
            skyMap.texture().buildMipmaps();
            return new Lighting(
                    daylight.sun(),
                    daylight.sunlightAt(0),
                    cloudLight.veiledSunlight(),
                    cloudLight.ambient(),
                    atEye.haze(),
                    flashes,
                    skyMap.texture(),
                    shadows.texture(),
                    shadowTiling);
        }

        public void paintClouds(View view, Quality quality, Lighting lighting, Target layer) {
            int longSide = Math.max(view.size().width(), view.size().height());
            // The atlas sets how crisp edges are, so it changes little with size.
            int wanted = Math.min(5 * longSide / 4, 880 + longSide / 7);
            int texels = Math.min(wanted, CloudAtlas.PICTURE_TEXELS) / (quality == Quality.DRAFT ? 2 : 1);
            Uniforms light = program ->
                    program.with(this::feedClouds).with(lighting.haze()).with(lighting.flashes());
            // Under an overcast, near clouds hide most far ones.
            double reach = 1 - 0.4 * daylight.overcast();
            painter.paint(
                    view, clouds, daylight.sun(), light, new CloudPainter.Detail(Math.max(texels, 1), reach), layer);
        }

        /** Fills what no surface covers. */
        public void drawBehind(View view, Target layer, SceneBuffers buffers) {
            buffers.radiance().begin(Blend.REPLACE, Depth.BACKGROUND);
            background
                    .with(view)
                    .with(atEye)
                    .set("clouds", layer.texture())
                    .set("sunDirection", daylight.sun())
                    .set("discColour", daylight.sunlightAt(Math.max(eyeM.y(), 0)))
                    .drawScreen();
        }

        public void drawBolts(View view, SceneBuffers buffers) {
            buffers.radiance().begin(Blend.ADD, Depth.TEST);
            for (int i = 0; i < channels.size(); i++) {
                bolts.paint(channels.get(i), sky.bolts().get(i).strength(), view, atEye.haze());
            }
        }

        /** Lays clouds over the surfaces, if the eye is high enough for any to be in the way. */
        public void drawInFront(Target layer, SceneBuffers buffers) {
            if (eyeM.y() > CloudField.LOWEST_M) {
                buffers.radiance().begin(Blend.OVER, Depth.SURFACES);
                overlay.set("clouds", layer.texture()).drawScreen();
            }
        }
    }
}
