package spindrift.actors.model;

import spindrift.core.math.Rgb;

/**
 * How a material's factors and maps are turned into reflected light.
 *
 * @param reflectance the specular reflectance of its non-metal parts, seen head on
 * @param normalScale a factor on the slopes of its normal map
 * @param occlusionStrength how far its occlusion map applies, from 0 to 1
 * @param translucency how much sunlight a thin sheet scatters through to its far side, for each unit that it reflects
 */
public record SurfaceShading(
        Workflow workflow, Rgb reflectance, double normalScale, double occlusionStrength, double translucency) {
    /** The reflectance of a surface whose index of refraction is 1.5, which is glTF's default. */
    private static final double DIELECTRIC_REFLECTANCE = 0.04;

    public static final SurfaceShading STANDARD =
            new SurfaceShading(Workflow.METALLIC_ROUGHNESS, Rgb.WHITE.times(DIELECTRIC_REFLECTANCE), 1, 1);

    public SurfaceShading(Workflow workflow, Rgb reflectance, double normalScale, double occlusionStrength) {
        this(workflow, reflectance, normalScale, occlusionStrength, 0);
    }

    public SurfaceShading withTranslucency(double other) {
        return new SurfaceShading(workflow, reflectance, normalScale, occlusionStrength, other);
    }

    /** A shading model. */
    public enum Workflow {
        METALLIC_ROUGHNESS,
        /** The reflectance is the specular colour, and the roughness is 1 less the glossiness. */
        SPECULAR_GLOSSINESS,
        /** The base colour is shown as if it were emitted. */
        UNLIT
    }
}
