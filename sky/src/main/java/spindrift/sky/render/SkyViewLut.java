package spindrift.sky.render;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.Haze;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;

/** Look-up textures of the cloudless sky and the haze, by direction, for one eye height. */
final class SkyViewLut implements Uniforms {
    private static final double LOWEST_EYE_M = 0.25;

    private final Texture skyColours;
    private Haze haze;

    SkyViewLut(GlScope scope) {
        skyColours = table(scope);
        haze = new Haze(table(scope), 0, Rgb.BLACK, 0, 0, Vec3.ZERO);
    }

    private static Texture table(GlScope scope) {
        return new Texture(scope, Format.RGBA16F, SkyTable.COLUMNS, SkyTable.ROWS, Sampling.PANORAMA);
    }

    SkyTable update(SkyLighting light, double heightM) {
        SkyTable table = new SkyTable(light, Math.max(heightM, LOWEST_EYE_M));
        skyColours.upload(table.sky());
        haze.colours().upload(table.haze());
        Vec3 heightsM = new Vec3(Atmosphere.RAYLEIGH_HEIGHT_M, Atmosphere.DUST_HEIGHT_M, light.mistHeightM());
        double dust = light.air().dustExtinction();
        haze = new Haze(haze.colours(), table.horizonSine(), Atmosphere.RAYLEIGH, dust, light.mist(), heightsM);
        return table;
    }

    Haze haze() {
        return haze;
    }

    @Override
    public void applyTo(Program program) {
        program.with(haze).set("skyColours", skyColours);
    }
}
