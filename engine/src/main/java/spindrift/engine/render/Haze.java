package spindrift.engine.render;

import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec3;

/**
 * The air between the eye and everything that it sees: the Java side of haze.glsl.
 *
 * @param colours by direction, the radiance that endless air would have
 * @param horizonSine the sine of the horizon's elevation, which the table's rows crowd around
 * @param air extinction per metre at sea level, by the air itself
 * @param aerosol the same, by dust
 * @param mist the same, by the sea's salt and spray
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
                .set("hazeThinning", 1 / scaleHeightsM.x(), 1 / scaleHeightsM.y(), 1 / scaleHeightsM.z());
    }
}
