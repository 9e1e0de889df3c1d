package spindrift.actors.boat;

import com.google.common.primitives.Doubles;
import spindrift.actors.model.Material;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;

/** The textures of a steam ship's side: lapped and riveted strakes, boot-topping, weed, and rust under scuppers. */
public final class Plating {
    /**
     * The levels of {@link HullLines} at which a side's paint changes. It is red up to {@code bootTopM}, and white from
     * there to {@code bootLineM} and from {@code bandFromM} to {@code bandToM}.
     *
     * @param weeping how much rust and salt run down from the rail, from 0 to 1
     */
    public record PaintLevels(
            double bootTopM, double bootLineM, double bandFromM, double bandToM, double scupperM, double weeping) {}

    static final double LENGTH_M = 14.4;

    private static final double LOW_M = -1.75;
    private static final double HEIGHT_M = 4.2;
    private static final double STRAKE_M = 0.6;
    private static final int PLATES = 6;
    private static final int SCUPPERS = 8;

    private static final Rgb BOOT_TOPPING = new Rgb(0.17, 0.02, 0.011);
    private static final Rgb WHITE = new Rgb(0.66, 0.62, 0.52);
    private static final Rgb RUST = new Rgb(0.12, 0.04, 0.013);
    private static final Rgb WEED = new Rgb(0.025, 0.028, 0.012);
    private static final Rgb SALT = new Rgb(0.09, 0.088, 0.08);

    /** On topsides brighter than this, the name is painted dark. */
    private static final double PALE_LUMINANCE = 0.2;

    private static final Rgb DARK_LETTERS = new Rgb(0.012, 0.012, 0.016);

    private final Rgb topsides;
    private final Rgb letters;
    private final PaintLevels levels;

    Plating(Rgb topsides, PaintLevels levels) {
        this.levels = levels;
        this.topsides = topsides;
        letters = topsides.luminance() > PALE_LUMINANCE ? DARK_LETTERS : WHITE;
    }

    /** Returns the texture coordinates for a distance along the side and a level of {@link HullLines}. */
    static Vec2 uv(double alongM, double levelM) {
        return new Vec2(alongM / LENGTH_M, (levelM - LOW_M) / HEIGHT_M);
    }

    Material.Maps maps() {
        return Texel.paint(2048, 512, new Vec2(LENGTH_M, HEIGHT_M), (u, v) -> at(u, v, 0));
    }

    /** Returns a point of the plating, of which the ship's name covers the fraction {@code ink}. */
    Texel at(double u, double v, double ink) {
        double levelM = LOW_M + v * HEIGHT_M;
        double strakes = (levelM - 0.32) / STRAKE_M;
        int strake = (int) Math.floor(strakes);
        double plates = Scalars.fract(u + 0.4 * strake / PLATES) * PLATES;
        double seamM = PartTextures.distanceToInteger(strakes) * STRAKE_M;
        double buttM = PartTextures.distanceToInteger(plates) * LENGTH_M / PLATES;
        double rivet =
                Math.max(PartTextures.rivet(u * LENGTH_M, seamM - 0.04), PartTextures.rivet(levelM, buttM - 0.045));
        double lap = (strake % 2 == 0 ? 1 : -1) * Math.min(seamM / 0.012, 1);
        // Plates sag between their frames.
        double frames = PartTextures.distanceToInteger(u * LENGTH_M / STRAKE_M);
        double patch = Texel.noise(3 * u, v);
        double reliefM = 0.006 * lap
                + 0.007 * rivet
                + 0.004 * Math.min(buttM / 0.012, 1)
                - 0.02 * frames * (1 - frames) * Math.min(seamM / 0.15, 1)
                + 0.001 * patch;

        double run = Texel.noise(26 * u, 0.4 * v);
        double joint = Scalars.smoothstep(0.05, 0, Math.min(seamM, buttM));
        double fromRail = levels.weeping * Scalars.smoothstep(0.2, 2.4, levelM);
        double weep = fromRail * (0.55 * Texel.noise(17 * u + 0.3, 0.5 * v) + 0.75 * Texel.noise(4 * u, 0.3 + 0.2 * v));
        double rust = Doubles.max(
                rustStreak(u, levelM, run),
                0.7 * Scalars.smoothstep(0.3, 0.85, weep),
                Scalars.smoothstep(0.55, 1.3, 0.75 * run + 0.6 * patch + 0.45 * joint + 0.3 * rivet));
        double tone = 0.85 + 0.3 * Hash.unit(Hash.of(5, strake, (long) plates));
        double salt = 0.3
                        * Scalars.smoothstep(1.5, 0.3, levelM + 0.6 * patch - 0.5 * run)
                        * Scalars.smoothstep(-0.4, 0.8, run + patch)
                + 0.09 * Scalars.smoothstep(-0.15, -0.9, weep);
        double weed = 0.8 * Scalars.smoothstep(0.3, -0.1, levelM + 0.2 * run + 0.15 * patch) * (0.7 + 0.3 * patch);
        Rgb colour = paintAt(levelM)
                .mix(letters, ink)
                .times(tone)
                .mix(SALT, salt)
                .mix(RUST, 0.8 * rust)
                .mix(WEED, weed);
        double wet = Scalars.smoothstep(0.75, 0.35, levelM + 0.25 * patch);
        double roughness = Scalars.mix(0.37 + 0.1 * patch + 0.4 * rust + salt, 0.22, wet);
        return new Texel(colour.times(1 - 0.92 * scupper(u, levelM)), reliefM, roughness);
    }

    private Rgb paintAt(double levelM) {
        if (levelM < levels.bootTopM) {
            return BOOT_TOPPING;
        }
        return levelM < levels.bootLineM || (levelM > levels.bandFromM && levelM < levels.bandToM) ? WHITE : topsides;
    }

    private double scupper(double u, double levelM) {
        return Scalars.smoothstep(0.2, 0.19, fromScupperM(u))
                * Scalars.smoothstep(0.06, 0.05, Math.abs(levelM - levels.scupperM - 0.05));
    }

    private double rustStreak(double u, double levelM, double run) {
        double belowM = levels.scupperM + 0.14 - levelM;
        double reachM = 0.25 + 2.2 * StrictMath.pow(Hash.unit(Hash.of(6, (long) (u * SCUPPERS))), 2);
        double width = Scalars.smoothstep(0.27, 0.05, fromScupperM(u) + 0.07 * belowM);
        return belowM < 0 ? 0 : Scalars.clamp(width * Scalars.smoothstep(reachM, 0, belowM) * (0.5 + 1.3 * run), 0, 1);
    }

    private static double fromScupperM(double u) {
        return PartTextures.distanceToInteger(u * SCUPPERS + 0.5) * LENGTH_M / SCUPPERS;
    }
}
