package spindrift.actors.brig;

import com.google.common.primitives.Doubles;
import spindrift.actors.boat.Lettering;
import spindrift.actors.model.Material;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;

/** The textures of the brig's outside: painted planks, copper sheets and the name board. */
final class HullTextures {
    /** The level of the copper's upper edge. */
    static final double COPPER_M = 0.3;

    /** The levels of the gun strake's edges. */
    static final double STRAKE_LOW_M = 1.8;

    static final double STRAKE_HIGH_M = 2.73;

    static final Vec2 COPPER_TILE_M = new Vec2(4.8, 2.8);
    static final Vec2 PAINTED_TILE_M = new Vec2(6, 1.86);
    static final Vec2 NAME_BOARD_M = new Vec2(4.4, 0.44);

    private static final Vec2 TOPSIDES_M = new Vec2(12, BrigLines.RAIL_M);
    private static final double PLANK_M = (STRAKE_HIGH_M - STRAKE_LOW_M) / 4;
    private static final Rgb BARE_WOOD = new Rgb(0.085, 0.058, 0.034);
    private static final Rgb SALT = new Rgb(0.11, 0.1, 0.085);
    private static final Rgb RUST = new Rgb(0.09, 0.035, 0.014);
    private static final Rgb GILT = new Rgb(0.78, 0.52, 0.14);
    private static final int NAME_TEXELS = 1024;

    private HullTextures() {}

    static Vec2 topsidesUv(double alongM, double levelM) {
        return new Vec2(alongM / TOPSIDES_M.x(), Math.min(levelM / TOPSIDES_M.z(), 0.998));
    }

    /** Returns the planking from the waterline to the rail, which salt and weed stain low down. */
    static Material topsides(Rgb hull, Rgb strake) {
        Material.Maps maps = Texel.paint(1536, 512, TOPSIDES_M, (u, v) -> {
            double levelM = v * TOPSIDES_M.z();
            // Dirt washes down from the rail.
            double shade =
                    1 - 0.4 * Scalars.smoothstep(2.2, STRAKE_HIGH_M, levelM + 0.35 * Texel.noise(11 * u, 0.3 * v));
            Rgb paint = levelM > STRAKE_LOW_M && levelM < STRAKE_HIGH_M ? strake.times(shade) : hull;
            Texel plank = plank(paint, u, 2, (levelM - STRAKE_LOW_M) / PLANK_M + 8);
            double run = Texel.noise(14 * u, 0.35 * v) + 0.6 * Texel.noise(2 * u + 0.3, 0.5 * v);
            double salt = Scalars.smoothstep(1.5, 0.2, levelM - 0.7 * run) * (0.11 + 0.12 * Texel.noise(6 * u, 3 * v));
            Rgb colour = plank.colour()
                    .mix(RUST, 0.3 * Scalars.smoothstep(0.25, 1.1, run))
                    .times(1 - 0.35 * Scalars.smoothstep(-0.1, 0.9, run + Texel.noise(5 * u, 2 * v)))
                    .mix(SALT, salt + 0.035 * Scalars.smoothstep(-0.2, -0.9, run));
            return new Texel(colour, plank.reliefM(), plank.roughness() + 0.4 * salt);
        });
        return Material.plain(0, 1)
                .withMaps(maps)
                .withShading(
                        new SurfaceShading(SurfaceShading.Workflow.METALLIC_ROUGHNESS, Rgb.WHITE.times(0.022), 1, 1));
    }

    /** Returns white planks that tile, for vertex colours to tint. */
    static Material.Maps paintedPlanks() {
        return Texel.paint(768, 256, PAINTED_TILE_M, (u, v) -> plank(Rgb.WHITE.times(0.9), u, 1, 8 * v));
    }

    /** Returns a point of painted planking, with {@code lengths} planks to a unit of u, and one to a unit of row. */
    private static Texel plank(Rgb paint, double u, int lengths, double row) {
        int strake = (int) row;
        double along = Scalars.fract(u + 0.37 * strake) * lengths;
        double tone = Hash.unit(Hash.of(11, strake, (long) along));
        double seamM =
                Math.min(PartTextures.distanceToInteger(row) * PLANK_M, 6 * PartTextures.distanceToInteger(along));
        double seam = Scalars.smoothstep(0.013, 0.003, seamM);
        double grain = Texel.noise(lengths * u + 5 * tone, 0.75 * row);
        double patch = Texel.noise(2 * lengths * u, row / 8);
        double edge = Scalars.smoothstep(0.04, 0.01, seamM);
        double worn = Scalars.smoothstep(0.42, 0.95, 0.7 * grain + 0.6 * patch + 0.35 * edge);
        double bolt = Scalars.smoothstep(
                0.02,
                0.008,
                new Vec2(
                                0.6 * PartTextures.distanceToInteger(10 * along + 0.15),
                                PLANK_M * (Math.abs(Scalars.fract(row) - 0.5) - 0.22))
                        .length());
        Rgb colour = paint.times(0.74 + 0.4 * tone + 0.22 * grain + 0.22 * patch)
                .plus(BARE_WOOD.times(0.05 * tone))
                .mix(BARE_WOOD, 0.6 * worn)
                .times(1 - 0.75 * seam - 0.3 * bolt);
        double cupM = 0.002 * (tone - 0.5) * (Scalars.fract(row) - 0.5) * 4;
        return new Texel(
                colour,
                cupM + 0.0007 * grain - 0.004 * seam - 0.001 * edge - 0.0015 * bolt,
                0.5 + 0.12 * tone + 0.1 * patch + 0.3 * worn + 0.3 * seam);
    }

    /** Returns overlapping, nailed sheets of copper, each tarnished to its own degree. */
    static Material.Maps copper() {
        return Texel.paint(640, 384, COPPER_TILE_M, (u, v) -> {
            double row = 8 * v;
            double along = Scalars.fract(u + 0.125 * (int) row) * 4;
            double tone = Hash.unit(Hash.of(12, (long) row, (long) along));
            double edgeM =
                    Math.min(0.35 * PartTextures.distanceToInteger(row), 1.2 * PartTextures.distanceToInteger(along));
            double lap = Scalars.smoothstep(0.016, 0.004, edgeM);
            double quilt = PartTextures.distanceToInteger(12 * along + 3 * row)
                    * PartTextures.distanceToInteger(12 * along - 3 * row);
            double patina = Scalars.smoothstep(
                    -0.1, 1.1, Texel.noise(u, v) + 0.5 * Texel.noise(6 * u, v) + 0.25 * tone - 0.05 + 0.5 * lap);
            Rgb colour = new Rgb(0.13, 0.055, 0.028)
                    .mix(new Rgb(0.2, 0.085, 0.04), tone)
                    .mix(new Rgb(0.055, 0.115, 0.085), 0.85 * patina)
                    .times(1 - 0.45 * lap);
            return new Texel(colour, 0.006 * quilt - 0.002 * lap + 0.002 * tone, 0.36 + 0.4 * patina);
        });
    }

    /** Returns a board with the name carved and gilded, as large as fits. */
    static Material.Maps nameBoard(Lettering name, Rgb hull) {
        double roomM = NAME_BOARD_M.x() - 0.3;
        double pixelHeightM = Doubles.min(
                0.4 / Lettering.PIXELS_PER_EM,
                0.34 / Math.max(name.height(), 1),
                1.3 * roomM / Math.max(name.width(), 1));
        double pixelWidthM = Math.min(1.15 * pixelHeightM, roomM / Math.max(name.width(), 1));
        return Texel.paint(NAME_TEXELS, 128, NAME_BOARD_M, (u, v) -> {
            double ink = name.coverage(
                    (u - 0.5) * NAME_BOARD_M.x() / pixelWidthM,
                    (v - 0.5) * NAME_BOARD_M.z() / pixelHeightM,
                    NAME_BOARD_M.x() / NAME_TEXELS / pixelWidthM);
            double grain = Texel.noise(u, 2 * v);
            return new Texel(
                    hull.mix(GILT, ink).times(0.9 + 0.2 * grain), 0.003 * ink + 0.0005 * grain, 0.55 - 0.2 * ink);
        });
    }
}
