package spindrift.sky.render;

import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.Daylight;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.weather.Sky;

/** Draws the sky, and gives its light to every surface. */
public final class SkyRenderer {
    /** Sea air holds more aerosol than the standard atmosphere. */
    private static final Atmosphere AIR = new Atmosphere(1.4);

    private final Texture skyColours;
    private final Texture hazeColours;
    private final Target skyMap;
    private final Target none;
    private final Texture lit;
    private final Program background;
    private final Program mapBackground;

    public SkyRenderer(GlScope scope) {
        skyColours = new Texture(scope, Format.RGBA16F, SkyTable.COLUMNS, SkyTable.ROWS, Sampling.PANORAMA);
        hazeColours = new Texture(scope, Format.RGBA16F, SkyTable.COLUMNS, SkyTable.ROWS, Sampling.PANORAMA);
        skyMap = Target.of(scope, Format.RGBA16F, 512, 512, Sampling.CLAMPED_MIPMAPS);
        none = Target.of(scope, Format.RGBA16F, 1, 1, Sampling.CLAMPED);
        none.clear();
        lit = new Texture(scope, Format.RGBA16F, 1, 1, Sampling.CLAMPED);
        lit.upload(new float[] {1, 1, 1, 1});
        background = Program.screen(scope, Program.PLAIN, "sky/sky.frag");
        mapBackground = Program.screen(scope, SkyMapView.VARIANT, "sky/sky.frag");
    }

    public Lighting light(Sky sky, Vec3 eyeM) {
        Daylight light = Daylight.of(AIR, sky.skyS(), sky.weather());
        SkyTable table = new SkyTable(light, Math.max(eyeM.y(), 1));
        skyColours.upload(table.sky());
        hazeColours.upload(table.haze());
        Haze haze = new Haze(
                hazeColours,
                table.horizonSine(),
                Atmosphere.RAYLEIGH,
                AIR.dustExtinction(),
                light.mist(),
                new Vec3(Atmosphere.RAYLEIGH_HEIGHT_M, Atmosphere.DUST_HEIGHT_M, Daylight.MIST_HEIGHT_M));
        skyMap.fill(mapBackground
                .with(new SkyMapView(eyeM.flat()))
                .with(haze)
                .set("skyColours", skyColours)
                .set("clouds", none.texture()));
        skyMap.texture().buildMipmaps();
        return new Lighting(
                light.sun(),
                light.sunlightAt(0),
                Rgb.BLACK,
                table.skylight(),
                haze,
                skyMap.texture(),
                lit,
                Tiling.square(Vec2.ZERO, 1));
    }

    public void draw(View view, Lighting lighting, SceneBuffers buffers) {
        buffers.radiance().begin(Blend.REPLACE, Depth.BACKGROUND);
        background
                .with(view)
                .with(lighting)
                .set("skyColours", skyColours)
                .set("clouds", none.texture())
                .set("discColour", lighting.sunlight())
                .drawScreen();
    }
}
