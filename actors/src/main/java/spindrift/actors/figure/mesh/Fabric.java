package spindrift.actors.figure.mesh;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import spindrift.actors.model.Material;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.model.Transparency;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** The materials of a figure. Vertices give their colours. */
enum Fabric {
    SKIN,
    CLOTH,
    /** Cloth with dark stripes round it. */
    STRIPED,
    LEATHER,
    BRASS;

    /** The size of a cloth's texture. */
    static final double TILE_M = 0.4;

    /** The mean colour of the plain cloth's texture. */
    static final double CLOTH_ALBEDO = 0.8;

    private static final int STRIPES = 9;
    private static final Rgb STRIPE = new Rgb(0.045, 0.075, 0.2);
    private static final Supplier<Material> PLAIN_CLOTH = Suppliers.memoize(() -> woven(v -> Rgb.WHITE))::get;
    private static final Supplier<Material> STRIPED_CLOTH = Suppliers.memoize(() -> woven(
            v -> Rgb.WHITE.mix(STRIPE, Scalars.smoothstep(0.24, 0.19, PartTextures.distanceToInteger(STRIPES * v)))))
            ::get;

    Material material() {
        return switch (this) {
            case SKIN -> untextured(0.62, 0.026);
            case CLOTH -> PLAIN_CLOTH.get();
            case STRIPED -> STRIPED_CLOTH.get();
            case LEATHER -> untextured(0.45, 0.035);
            case BRASS -> Material.plain(1, 0.4);
        };
    }

    /** Returns the one material of a figure that is too far away for its materials to differ. */
    static Material distant() {
        return untextured(0.9, 0.015);
    }

    private static Material untextured(double roughness, double reflectance) {
        return twoSided(Material.Maps.NONE, roughness, reflectance);
    }

    private static Material woven(DoubleFunction<Rgb> dye) {
        Material.Maps maps = Texel.paint(256, 256, new Vec2(TILE_M, TILE_M), (u, v) -> {
            double slub = Texel.noise(23 * u, 3 * v) + Texel.noise(3 * u + 0.5, 23 * v);
            double crumple = Math.abs(Texel.noise(u + v, v + 0.3));
            double tone = CLOTH_ALBEDO * (1 + 0.13 * slub + 0.14 * Texel.noise(u + 0.2, v));
            return new Texel(dye.apply(v).times(tone), 0.00022 * slub - 0.0014 * crumple, 1);
        });
        return twoSided(
                new Material.Maps(maps.colour(), maps.normal(), Optional.empty(), Optional.empty()), 0.92, 0.015);
    }

    private static Material twoSided(Material.Maps maps, double roughness, double reflectance) {
        SurfaceShading shading =
                new SurfaceShading(SurfaceShading.Workflow.METALLIC_ROUGHNESS, Rgb.WHITE.times(reflectance), 1, 1);
        return new Material(Rgb.WHITE, 0, roughness, Rgb.BLACK, maps, 0, true, false, shading, Transparency.NONE);
    }
}
