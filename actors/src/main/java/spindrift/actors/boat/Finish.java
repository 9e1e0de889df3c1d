package spindrift.actors.boat;

import java.util.Optional;
import spindrift.actors.model.Material;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/** The materials of boats, which vertex colours tint. */
enum Finish {
    PLATING,
    DECK,
    ENAMEL,
    RIVETED,
    /** A riveted wall with a pool of light about each of its lamps. */
    LAMPLIT,
    /** The inside of a lit room. */
    LINING,
    VARNISH,
    TIMBER,
    CLOTH,
    /** Rope and wire that is often thinner than a pixel. */
    WIRE,
    METAL,
    WINDOW,
    WHITE_LAMP,
    RED_LAMP,
    GREEN_LAMP,
    BUNTING;

    private static final Rgb LAMPLIGHT = new Rgb(1, 0.48, 0.14);

    /** Creates the material and generates its textures, which is slow. */
    Material material() {
        return switch (this) {
            case PLATING -> mapped(Plating.maps(), false);
            case DECK -> mapped(BoatTextures.deck(), false);
            case ENAMEL -> mapped(BoatTextures.enamel(), false);
            case RIVETED -> mapped(BoatTextures.riveted(), false);
            case LAMPLIT -> new Material(Rgb.WHITE, 0, 1, LAMPLIGHT.times(0.5), BoatTextures.lamplit(), 0, false);
            case LINING -> new Material(Rgb.WHITE, 0, 0.6, LAMPLIGHT.times(1.1), BoatTextures.lining(), 0, false);
            case VARNISH -> mapped(BoatTextures.wood(0.34), false);
            case TIMBER -> mapped(BoatTextures.wood(0.8), false);
            case CLOTH -> mapped(BoatTextures.cloth(), false);
            case WIRE -> new Material(Rgb.WHITE, 0, 0.9, Rgb.BLACK, Material.Maps.NONE, 0, false, true);
            case METAL -> Material.plain(1, 0.33);
            case WINDOW -> new Material(Rgb.WHITE, 0.6, 0.08, LAMPLIGHT.times(1.3), BoatTextures.window(), 0, false);
            case WHITE_LAMP -> lamp(new Rgb(12, 8.5, 4));
            case RED_LAMP -> lamp(new Rgb(10, 0.2, 0.08));
            case GREEN_LAMP -> lamp(new Rgb(0.1, 7, 1.6));
            case BUNTING -> mapped(Flag.maps(), true);
        };
    }

    /** Returns the size of a texture tile in metres. Untiled finishes use texture coordinates as given. */
    Optional<Vec2> tileM() {
        return switch (this) {
            case DECK -> Optional.of(BoatTextures.DECK_M);
            case ENAMEL, RIVETED -> Optional.of(BoatTextures.ENAMEL_M);
            case VARNISH, TIMBER -> Optional.of(BoatTextures.WOOD_M);
            case CLOTH -> Optional.of(BoatTextures.CLOTH_M);
            default -> Optional.empty();
        };
    }

    boolean hasGrain() {
        return this == VARNISH || this == TIMBER;
    }

    private static Material mapped(Material.Maps maps, boolean twoSided) {
        return new Material(Rgb.WHITE, 0, 1, Rgb.BLACK, maps, 0, twoSided);
    }

    private static Material lamp(Rgb light) {
        return new Material(Rgb.WHITE, 0, 0.15, light, Material.Maps.NONE, 0, false);
    }
}
