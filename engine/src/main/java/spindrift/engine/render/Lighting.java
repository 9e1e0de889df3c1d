package spindrift.engine.render;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.math.ShadowDirection;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * The lighting of every surface: the uniforms of lighting.glsl. Values are pre-exposed, so 1 is about the image's white
 * at any hour.
 *
 * @param sunDirection unit vector towards the sun, or at night the moon or the brightest part of the sky
 * @param sunlight irradiance at sea level, with no cloud in the way
 * @param diffusedSunlight the part of it that diffuses through cloud, from near the sun's direction
 * @param ambient the sky's mean radiance on level ground
 * @param skyMap the environment map, with clouds, in the projection of {@link SkyMapView}
 * @param cloudShadow the fractions of sunlight and skylight that reach the sea
 * @param cloudShadowTiling the placement of that map, which does not repeat
 * @param shadowDirections one to three fixed directions near the sun's, for shadow maps cached between frames
 * @param rain the rain's strength at the eye, from 0 to 1
 * @param nearFog extinction per metre at the eye, for what is drawn after the fog
 * @param punctualLights the point and spot lights, if there are any. They are added in the {@code SHADOW} phase
 */
public record Lighting(
        Vec3 sunDirection,
        Rgb sunlight,
        Rgb diffusedSunlight,
        Rgb ambient,
        NightLighting night,
        Haze haze,
        Flashes flashes,
        Texture skyMap,
        Texture cloudShadow,
        Tiling cloudShadowTiling,
        double rain,
        double nearFog,
        List<ShadowDirection> shadowDirections,
        Optional<Uniforms> punctualLights)
        implements Uniforms {
    public Lighting withPunctualLights(Uniforms lights) {
        return new Lighting(
                sunDirection,
                sunlight,
                diffusedSunlight,
                ambient,
                night,
                haze,
                flashes,
                skyMap,
                cloudShadow,
                cloudShadowTiling,
                rain,
                nearFog,
                shadowDirections,
                Optional.of(lights));
    }

    /** Returns the shader variants for these lights. The code of any kind that is absent is compiled out. */
    public List<String> variants() {
        return List.of(night.variant(), punctualLights.isPresent() ? "PUNCTUAL_LIGHTS" : Program.PLAIN);
    }

    @Override
    public void applyTo(Program program) {
        punctualLights.ifPresent(program::with);
        program.declaredBy("engine/lighting.glsl")
                .with(night)
                .with(haze)
                .with(flashes)
                .set("sunDirection", sunDirection)
                .set("sunlight", sunlight)
                .set("diffusedSunlight", diffusedSunlight)
                .set("ambient", ambient)
                .set("skyMap", skyMap)
                .set("cloudShadow", cloudShadow)
                .set("cloudShadowTiling", cloudShadowTiling)
                .set("rain", rain)
                .set("nearFog", nearFog);
    }
}
