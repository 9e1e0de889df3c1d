package spindrift.engine.render;

import java.util.List;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Beam;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec3;

/**
 * The one light that every surface takes: the Java side of lighting.glsl. All of it is already exposed, so that 1 is
 * about the picture's white at any hour.
 *
 * @param sunDirection unit vector towards the sun, or at night the moon
 * @param sunlight irradiance at sea level, where no cloud is in the way
 * @param veiledSunlight the part of it that still comes from about the sun's direction under cloud
 * @param ambient the sky's mean radiance on level ground
 * @param skyMap the sky with its clouds, through {@link SkyMapView}
 * @param cloudShadow the shares of sunlight and skylight that reach the sea
 * @param cloudShadowTiling places that map, which does not repeat
 * @param beams one to three fixed directions about the sun, for shadows that are kept between frames
 * @param rain from 0 to 1, about the eye
 * @param nearFog extinction per metre about the eye, for what is drawn after the fog
 */
public record Lighting(
        Vec3 sunDirection,
        Rgb sunlight,
        Rgb veiledSunlight,
        Rgb ambient,
        Haze haze,
        Flashes flashes,
        Texture skyMap,
        Texture cloudShadow,
        Tiling cloudShadowTiling,
        double rain,
        double nearFog,
        List<Beam> beams)
        implements Uniforms {
    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/lighting.glsl")
                .with(haze)
                .with(flashes)
                .set("sunDirection", sunDirection)
                .set("sunlight", sunlight)
                .set("veiledSunlight", veiledSunlight)
                .set("ambient", ambient)
                .set("skyMap", skyMap)
                .set("cloudShadow", cloudShadow)
                .set("cloudShadowTiling", cloudShadowTiling)
                .set("rain", rain)
                .set("nearFog", nearFog);
    }
}
