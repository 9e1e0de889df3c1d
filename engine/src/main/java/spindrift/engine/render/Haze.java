package spindrift.engine.render;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * Aerial perspective: the uniforms of haze.glsl.
 *
 * @param colours the radiance of infinitely deep air, by direction
 * @param horizonSine the sine of the horizon's elevation, where the table's rows are densest
 * @param air Rayleigh extinction per metre at sea level
 * @param aerosol extinction by dust, likewise
 * @param mist extinction by sea salt and spray, likewise
 * @param scaleHeightsM the heights over which those three thin by a factor e
 */
public record Haze(Texture colours, double horizonSine, Rgb air, double aerosol, double mist, Vec3 scaleHeightsM)
        implements Uniforms {
    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/haze.glsl")
                .set("hazeColours", colours)
                .set("horizonSine", horizonSine)
                .set("airExtinction", air)
                .set("aerosolExtinction", aerosol)
                .set("mistExtinction", mist)
                .set("hazeFalloff", 1 / scaleHeightsM.x(), 1 / scaleHeightsM.y(), 1 / scaleHeightsM.z());
    }
}
