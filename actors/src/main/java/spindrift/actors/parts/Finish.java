package spindrift.actors.parts;

import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.model.Material;
import spindrift.actors.model.Transparency;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/** A material that vertex colours tint. A model has one submesh for each finish, and makes its textures once. */
public final class Finish {
    public static final Rgb LAMPLIGHT = new Rgb(1, 0.48, 0.14);

    public static final Finish DECK = tiled(PartTextures::deck, PartTextures.DECK_M);
    public static final Finish ENAMEL = tiled(PartTextures::enamel, PartTextures.ENAMEL_M);
    public static final Finish RIVETED = tiled(PartTextures::riveted, PartTextures.ENAMEL_M);
    public static final Finish VARNISH = tiled(() -> PartTextures.wood(0.34), PartTextures.WOOD_M);
    public static final Finish TIMBER = tiled(() -> PartTextures.wood(0.8), PartTextures.WOOD_M);
    public static final Finish CLOTH = tiled(PartTextures::cloth, PartTextures.CLOTH_M);
    public static final Finish METAL = of(() -> Material.plain(1, 0.33));

    /** The inside of a lit room. */
    public static final Finish LINING =
            of(() -> new Material(Rgb.WHITE, 0, 0.6, LAMPLIGHT.times(1.1), PartTextures.lining(), 0, false));

    /** Rope and wire that is often thinner than a pixel. */
    public static final Finish WIRE =
            of(() -> new Material(Rgb.WHITE, 0, 0.9, Rgb.BLACK, Material.Maps.NONE, 0, false, true));

    /** A stand-in for another model. It bakes occlusion, and is then left out. */
    public static final Finish OCCLUDER = of(() -> Material.plain(0, 1));

    /** Clear glass, which bakes no occlusion. */
    public static final Finish PANE =
            of(() -> new Material(new Rgb(0.78, 0.86, 0.84), 0, 0.06, Rgb.BLACK, Material.Maps.NONE, 0, true)
                    .withTransparency(Transparency.CLEAR_GLASS));

    public static final Finish WINDOW =
            of(() -> new Material(Rgb.WHITE, 0.6, 0.08, LAMPLIGHT.times(2.4), PartTextures.window(), 0, false));
    public static final Finish WHITE_LAMP = lamp(new Rgb(12, 8.5, 4));
    public static final Finish RED_LAMP = lamp(new Rgb(10, 0.2, 0.08));
    public static final Finish GREEN_LAMP = lamp(new Rgb(0.1, 7, 1.6));

    private final Supplier<Material> material;
    private final Optional<Vec2> tileM;

    private Finish(Supplier<Material> material, Optional<Vec2> tileM) {
        this.material = material;
        this.tileM = tileM;
    }

    /** Returns a finish that uses texture coordinates as they are given. */
    public static Finish of(Supplier<Material> material) {
        return new Finish(material, Optional.empty());
    }

    /** Returns a textured finish that uses texture coordinates as they are given. */
    public static Finish mapped(Supplier<Material.Maps> maps, boolean twoSided) {
        return of(() -> new Material(Rgb.WHITE, 0, 1, Rgb.BLACK, maps.get(), 0, twoSided));
    }

    /** Returns a finish whose texture coordinates are metres, and whose textures repeat at a size. */
    public static Finish tiled(Supplier<Material.Maps> maps, Vec2 tileM) {
        return new Finish(mapped(maps, false).material, Optional.of(tileM));
    }

    /** Returns the finish of a lamp's glass, which glows all over. */
    public static Finish lamp(Rgb light) {
        return of(() -> new Material(Rgb.WHITE, 0, 0.15, light, Material.Maps.NONE, 0, false));
    }

    /** Creates the material and generates its textures, which is slow. */
    Material material() {
        return material.get();
    }

    Optional<Vec2> tileM() {
        return tileM;
    }

    boolean hasGrain() {
        return equals(VARNISH) || equals(TIMBER);
    }
}
