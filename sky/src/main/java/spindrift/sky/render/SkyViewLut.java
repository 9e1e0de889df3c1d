package spindrift.sky.render;

import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.Haze;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;

/** Look-up textures of the cloudless sky and the haze, by direction, for one eye height. */
final class SkyViewLut implements Uniforms {
    private static final double LOWEST_EYE_M = 0.25;

    private record TableInputs(SkyLighting light, double eyeHeightM) {}

    /** A keyframe that lightning lights is drawn twice. Each of two keyframes has a table for the eye and one for the sea. */
    private static final Function<TableInputs, SkyTable> TABLES =
            Caches.memoize(4, inputs -> new SkyTable(inputs.light, inputs.eyeHeightM));

    final Target sky;
    final Target haze;
    private Haze air;

    SkyViewLut(GlScope scope) {
        sky = table(scope);
        haze = table(scope);
        air = new Haze(haze.texture(), 0, Rgb.BLACK, 0, 0, Vec3.ZERO);
    }

    private static Target table(GlScope scope) {
        return Target.of(scope, Format.RGBA16F, SkyTable.COLUMNS, SkyTable.ROWS, Sampling.PANORAMA);
    }

    SkyTable update(SkyLighting light, double heightM) {
        SkyTable table = TABLES.apply(new TableInputs(light, Math.max(heightM, LOWEST_EYE_M)));
        sky.texture().upload(table.sky());
        haze.texture().upload(table.haze());
        setAir(light, heightM);
        return table;
    }

    /** Sets the horizon and the air's extinction, and leaves the textures as they are. */
    void setAir(SkyLighting light, double heightM) {
        Vec3 heightsM = new Vec3(Atmosphere.RAYLEIGH_HEIGHT_M, Atmosphere.DUST_HEIGHT_M, light.mistHeightM());
        double dust = light.air().dustExtinction();
        double horizonSine = Earth.horizonSine(Math.max(heightM, LOWEST_EYE_M));
        air = new Haze(haze.texture(), horizonSine, Atmosphere.RAYLEIGH, dust, light.mist(), heightsM);
    }

    Haze haze() {
        return air;
    }

    @Override
    public void applyTo(Program program) {
        program.with(air).set("skyColours", sky.texture());
    }
}
