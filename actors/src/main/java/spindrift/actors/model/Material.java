package spindrift.actors.model;

import java.util.Optional;
import spindrift.core.math.Rgb;

/**
 * A metallic-roughness material, as glTF 2.0 defines it. Factors are linear.
 *
 * @param emissive the emission in units of a sunlit white surface, before the instance's emissive scale
 * @param alphaCutoff the alpha below which texels of the colour map are discarded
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
        boolean wire) {
    public Material(
            Rgb colour, double metallic, double roughness, Rgb emissive, Maps maps, double cutoff, boolean twoSided) {
        this(colour, metallic, roughness, emissive, maps, cutoff, twoSided, false);
    }

    /** A material's textures. Colour and emission are sRGB. Roughness is in green, and metalness in blue. */
    public record Maps(
            Optional<TextureImage> colour,
            Optional<TextureImage> normal,
            Optional<TextureImage> metalRoughness,
            Optional<TextureImage> emissive) {
        public static final Maps NONE =
                new Maps(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Returns a white, untextured material, so that the vertices give the colour. */
    public static Material plain(double metallic, double roughness) {
        return new Material(Rgb.WHITE, metallic, roughness, Rgb.BLACK, Maps.NONE, 0, false);
    }

    /** Returns whether it casts shadows from local lights. A surface that glows all over is taken for a lamp's glass. */
    public boolean blocksLocalLight() {
        return !wire && (emissive.equals(Rgb.BLACK) || maps.emissive().isPresent());
    }

    public Material withMaps(Maps other) {
        return new Material(colour, metallic, roughness, emissive, other, alphaCutoff, twoSided, wire);
    }
}
