package spindrift.terrain.render;

import spindrift.core.math.Rgb;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.terrain.island.Biome;

/** A biome's albedos, and extinction by silt and plankton per metre of depth: the uniforms of palette.glsl. */
record BiomePalette(
        Rgb darkStone,
        Rgb paleStone,
        Rgb stain,
        Rgb sand,
        Rgb darkGrass,
        Rgb paleGrass,
        Rgb canopy,
        Rgb reef,
        double canopyM,
        double turbidityPerM)
        implements Uniforms {
    private static final BiomePalette TROPICAL = new BiomePalette(
            new Rgb(0.135, 0.115, 0.095),
            new Rgb(0.52, 0.385, 0.235),
            new Rgb(0.48, 0.26, 0.11),
            new Rgb(0.74, 0.56, 0.31),
            new Rgb(0.03, 0.05, 0.014),
            new Rgb(0.11, 0.125, 0.035),
            new Rgb(0.045, 0.075, 0.018),
            new Rgb(0.17, 0.15, 0.07),
            8,
            0);
    private static final BiomePalette TEMPERATE = new BiomePalette(
            new Rgb(0.15, 0.145, 0.135),
            new Rgb(0.43, 0.4, 0.33),
            new Rgb(0.3, 0.26, 0.13),
            new Rgb(0.58, 0.46, 0.29),
            new Rgb(0.04, 0.065, 0.018),
            new Rgb(0.135, 0.165, 0.045),
            new Rgb(0.045, 0.07, 0.022),
            new Rgb(0.07, 0.075, 0.03),
            8,
            0.2);
    private static final BiomePalette ARID = new BiomePalette(
            new Rgb(0.22, 0.09, 0.05),
            new Rgb(0.52, 0.29, 0.15),
            new Rgb(0.56, 0.44, 0.3),
            new Rgb(0.72, 0.51, 0.28),
            new Rgb(0.17, 0.105, 0.05),
            new Rgb(0.34, 0.23, 0.105),
            new Rgb(0.12, 0.11, 0.045),
            new Rgb(0.2, 0.15, 0.08),
            2,
            0.03);
    private static final BiomePalette BOREAL = new BiomePalette(
            new Rgb(0.075, 0.08, 0.088),
            new Rgb(0.29, 0.28, 0.275),
            new Rgb(0.22, 0.23, 0.14),
            new Rgb(0.27, 0.255, 0.225),
            new Rgb(0.03, 0.042, 0.018),
            new Rgb(0.125, 0.11, 0.045),
            new Rgb(0.02, 0.042, 0.02),
            new Rgb(0.05, 0.05, 0.025),
            9,
            0.3);
    private static final BiomePalette VOLCANIC = new BiomePalette(
            new Rgb(0.028, 0.027, 0.03),
            new Rgb(0.11, 0.098, 0.092),
            new Rgb(0.13, 0.06, 0.035),
            new Rgb(0.075, 0.07, 0.068),
            new Rgb(0.028, 0.03, 0.02),
            new Rgb(0.085, 0.11, 0.028),
            new Rgb(0.04, 0.065, 0.018),
            new Rgb(0.03, 0.035, 0.02),
            4,
            0.08);

    static BiomePalette of(Biome biome) {
        return switch (biome) {
            case TROPICAL -> TROPICAL;
            case TEMPERATE -> TEMPERATE;
            case ARID -> ARID;
            case BOREAL -> BOREAL;
            case VOLCANIC -> VOLCANIC;
        };
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("terrain/palette.glsl")
                .set("darkStone", darkStone)
                .set("paleStone", paleStone)
                .set("stainColour", stain)
                .set("sandColour", sand)
                .set("darkGrass", darkGrass)
                .set("paleGrass", paleGrass)
                .set("canopyColour", canopy)
                .set("reefColour", reef)
                .set("canopyHeight", canopyM)
                .set("turbidity", turbidityPerM);
    }
}
