package spindrift.actors.parts;

import java.util.Optional;
import spindrift.actors.model.Material;
import spindrift.actors.model.TextureImage;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;

/** The tiling textures of the common finishes. Grain runs along u, and v is up a wall. */
public final class PartTextures {
    public static final Vec2 DECK_M = new Vec2(8, 2.4);
    public static final Vec2 ENAMEL_M = new Vec2(3.6, 3.6);
    public static final Vec2 WOOD_M = new Vec2(2, 0.5);
    public static final Vec2 CLOTH_M = new Vec2(2, 2);

    private static final int PLANKS = 16;
    private static final int PANELS = 4;
    private static final double RIVET_PITCH_M = 0.075;
    private static final double RIVET_RADIUS_M = 0.017;

    private PartTextures() {}

    /** Returns scrubbed planks with pitch in their seams, and staggered butts. */
    public static Material.Maps deck() {
        return Texel.paint(1024, 512, DECK_M, (u, v) -> {
            int plank = (int) (v * PLANKS);
            double along = Scalars.fract(u + 0.2 * (plank * 2 % 5)) * 2;
            double tone = Hash.unit(Hash.of(3, plank, (long) along));
            double seamM = Math.min(
                    distanceToInteger(v * PLANKS) * DECK_M.z() / PLANKS, distanceToInteger(along) * DECK_M.x() / 2);
            double pitch = Scalars.smoothstep(0.011, 0.004, seamM);
            double grain = Texel.noise(u + 7 * tone, 22 * v);
            double stain = Texel.noise(2 * u, v);
            Rgb wood = new Rgb(0.25, 0.155, 0.085)
                    .mix(new Rgb(0.41, 0.32, 0.22), tone)
                    .times(1 + 0.3 * grain + 0.22 * stain);
            return new Texel(
                    wood.mix(new Rgb(0.03, 0.025, 0.02), pitch), 0.0006 * grain - 0.002 * pitch, 0.72 + 0.25 * stain);
        });
    }

    /** Returns white paint with streaks of dirt and rust. */
    public static Material.Maps enamel() {
        return Texel.paint(512, 512, ENAMEL_M, (u, v) -> enamelAt(u, v, 0, 0));
    }

    /** Returns white paint on upright plates, whose riveted straps rust first. */
    public static Material.Maps riveted() {
        return Texel.paint(768, 768, ENAMEL_M, (u, v) -> {
            double seamM = distanceToInteger(u * PANELS) * ENAMEL_M.x() / PANELS;
            double strap = Scalars.smoothstep(0.066, 0.056, seamM);
            double rivet = rivet(v * ENAMEL_M.z(), seamM - 0.03);
            double sag = 0.02 * seamM * (1 - seamM * PANELS / ENAMEL_M.x());
            double wear = 0.5 * Scalars.smoothstep(0.05, 0, Math.abs(seamM - 0.06)) + 0.2 * rivet;
            return enamelAt(u, v, 0.005 * strap + 0.007 * rivet - sag, wear);
        });
    }

    /** Returns the height of a row of rivet heads, from 0 to 1, at a distance along the row and from it. */
    public static double rivet(double alongM, double offM) {
        double besideM = distanceToInteger(alongM / RIVET_PITCH_M) * RIVET_PITCH_M;
        return Math.max(0, 1 - (besideM * besideM + offM * offM) / (RIVET_RADIUS_M * RIVET_RADIUS_M));
    }

    private static Texel enamelAt(double u, double v, double reliefM, double wear) {
        double patch = Texel.noise(u, v);
        double run = Texel.noise(9 * u + 0.3, v) + 0.8 * Texel.noise(u + 0.5, v + 0.2) + wear;
        double chip = Scalars.smoothstep(0.8, 0.95, Texel.noise(5 * u, 5 * v) + 0.5 * run);
        double rust = Math.max(0.6 * Scalars.smoothstep(0.15, 1.2, run), 0.9 * chip);
        Rgb colour = Rgb.WHITE.times(0.9 + 0.1 * patch - 0.08 * run).mix(new Rgb(0.4, 0.19, 0.075), rust);
        return new Texel(colour, reliefM + 0.0012 * patch, 0.42 + 0.12 * patch + 0.4 * rust);
    }

    public static Material.Maps wood(double roughness) {
        return Texel.paint(512, 256, WOOD_M, (u, v) -> {
            double rings = distanceToInteger(14 * v + 1.1 * Texel.noise(u, v));
            double fibre = Texel.noise(u, 9 * v);
            double wear = Texel.noise(2 * u + 0.4, v + 0.3);
            double dark =
                    Scalars.clamp(0.3 + 0.45 * fibre + 0.25 * wear + 0.35 * Scalars.smoothstep(0.25, 0, rings), 0, 1);
            return new Texel(
                    Rgb.WHITE.mix(new Rgb(0.4, 0.32, 0.26), dark), -0.0006 * roughness * dark, roughness + 0.12 * wear);
        });
    }

    /** Returns a stained and wrinkled surface, for canvas, rope and rough iron. */
    public static Material.Maps cloth() {
        return Texel.paint(256, 256, CLOTH_M, (u, v) -> {
            double stain = Texel.noise(u, v);
            return new Texel(Rgb.WHITE.times(0.86 + 0.16 * stain), 0.004 * Texel.noise(2 * u + 0.3, v), 0.85);
        });
    }

    /** Returns boards that are brightest in the middle. */
    public static Material.Maps lining() {
        Optional<TextureImage> boards = colours(128, (u, v) -> {
            double light = 0.25 + 0.75 * Scalars.smoothstep(0.7, 0, new Vec2(u - 0.5, v - 0.65).length());
            return Rgb.WHITE.times(light * (0.55 + 0.45 * Scalars.smoothstep(0, 0.15, distanceToInteger(16 * u))));
        });
        return new Material.Maps(boards, Optional.empty(), Optional.empty(), boards);
    }

    /** Returns the view into a cabin: a curtain at each side, and at night its lamp between them. */
    public static Material.Maps window() {
        Optional<TextureImage> byDay =
                colours(64, (u, v) -> curtained(new Rgb(0.06, 0.075, 0.085), new Rgb(0.4, 0.36, 0.28), u, v));
        Optional<TextureImage> byNight = colours(
                64,
                (u, v) -> curtained(Rgb.WHITE, new Rgb(0.6, 0.35, 0.2), u, v)
                        .times(0.2 + 0.8 * Scalars.smoothstep(0.8, 0, new Vec2(u - 0.55, v - 0.75).length())));
        return new Material.Maps(byDay, Optional.empty(), Optional.empty(), byNight);
    }

    private static Rgb curtained(Rgb room, Rgb curtain, double u, double v) {
        double cover = Scalars.smoothstep(0, 0.03, Math.abs(u - 0.5) - 0.36 + 0.22 * Scalars.smoothstep(0.3, 1, v));
        double folds = 0.7 + 0.3 * StrictMath.sin(30 * (0.5 - Math.abs(u - 0.5)) / (0.35 + 0.4 * v));
        return room.mix(curtain.times(folds), cover);
    }

    private static Optional<TextureImage> colours(int side, GridMesh.Surface<Rgb> surface) {
        return Texel.paint(side, side, ENAMEL_M, (u, v) -> new Texel(surface.at(u, v), 0, 1))
                .colour();
    }

    public static double distanceToInteger(double value) {
        return Math.abs(value - Math.rint(value));
    }
}
