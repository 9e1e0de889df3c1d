package spindrift.actors.model;

import java.util.Optional;
import spindrift.core.math.Rgb;

/**
 * A material, as glTF 2.0 defines it. Factors are linear.
 *
 * @param emissive the emission in units of a sunlit white surface, before the instance's emissive scale
 * @param alphaCutoff the alpha of the colour map and vertices below which the surface is cut away
 * @param wire whether it is drawn as thin lines over the finished scene. Each vertex's u is then the wire's radius
 */
public record Material(
        Rgb colour,
        double metallic,
        double roughness,
        Rgb emissive,
        Maps maps,
        double alphaCutoff,
        boolean twoSided,
        boolean wire,
        SurfaceShading shading,
        Transparency transparency) {
    /** Creates an opaque or masked metallic-roughness material. */
    public Material(
            Rgb colour,
            double metallic,
            double roughness,
            Rgb emissive,
            Maps maps,
            double cutoff,
            boolean twoSided,
            boolean wire) {
        this(
                colour,
                metallic,
                roughness,
                emissive,
                maps,
                cutoff,
                twoSided,
                wire,
                SurfaceShading.STANDARD,
                Transparency.NONE);
    }

    public Material(
            Rgb colour, double metallic, double roughness, Rgb emissive, Maps maps, double cutoff, boolean twoSided) {
        this(colour, metallic, roughness, emissive, maps, cutoff, twoSided, false);
    }

    /**
     * A material's textures. Colour and emission are sRGB. Occlusion and transmission are in red.
     *
     * @param metalRoughness roughness in green and metalness in blue, or else sRGB specular with glossiness in alpha
     */
    public record Maps(
            Optional<TextureImage> colour,
            Optional<TextureImage> normal,
            Optional<TextureImage> metalRoughness,
            Optional<TextureImage> emissive,
            Optional<TextureImage> occlusion,
            Optional<TextureImage> transmission) {
        public static final Maps NONE =
                new Maps(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

        public Maps(
                Optional<TextureImage> colour,
                Optional<TextureImage> normal,
                Optional<TextureImage> metalRoughness,
                Optional<TextureImage> emissive) {
            this(colour, normal, metalRoughness, emissive, Optional.empty(), Optional.empty());
        }
    }

    /** Returns a white, untextured material, so that the vertices give the colour. */
    public static Material plain(double metallic, double roughness) {
        return new Material(Rgb.WHITE, metallic, roughness, Rgb.BLACK, Maps.NONE, 0, false);
    }

    /** Returns whether it casts shadows from local lights. One that glows all over is taken for a lamp's glass. */
    public boolean blocksLocalLight() {
        return !wire && (emissive.equals(Rgb.BLACK) || maps.emissive().isPresent());
    }

    /** Returns the greatest opacity that any point of it can have, from 0 to 1. */
    public double maxOpacity() {
        double minTransmitted = maps.transmission().isPresent() ? 0 : transparency.transmission() * (1 - metallic);
        return transparency.alpha() * (1 - minTransmitted);
    }

    public Material withMaps(Maps other) {
        return new Material(
                colour, metallic, roughness, emissive, other, alphaCutoff, twoSided, wire, shading, transparency);
    }

    public Material withShading(SurfaceShading other) {
        return new Material(
                colour, metallic, roughness, emissive, maps, alphaCutoff, twoSided, wire, other, transparency);
    }

    public Material withTransparency(Transparency other) {
        return new Material(colour, metallic, roughness, emissive, maps, alphaCutoff, twoSided, wire, shading, other);
    }

    /** Returns this material for wires, which are closed tubes. */
    public Material asWire() {
        return new Material(
                colour, metallic, roughness, emissive, maps, alphaCutoff, false, true, shading, transparency);
    }
}
