package spindrift.actors.lighthouse;

import java.util.List;
import spindrift.actors.model.Material;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * The textures of a tower's wall, which wrap round it once with the door at u = 0.5. Rust runs down from the gallery
 * and the windows, and the foot is green with algae.
 */
record TowerTexture(TowerShape shape, TowerStyle style, Rgb paint) {
    /** The wall has a line of windows at each quarter turn, on alternate floors. */
    static final int WINDOW_LINES = 4;

    private static final int WIDTH = 1280;
    private static final int MAX_HEIGHT = 2048;
    private static final double TEXELS_PER_M = 64;
    private static final double GRAIN_M = 5;
    private static final double BAND_M = 3.9;
    private static final Rgb RUST = new Rgb(0.2, 0.085, 0.03);
    private static final Rgb ALGAE = new Rgb(0.085, 0.1, 0.055);
    private static final Rgb SOOT = new Rgb(0.48, 0.46, 0.4);

    Material.Maps maps() {
        double heightM = shape.galleryM();
        double girthM = Scalars.TAU * shape.radiusAt(heightM / 2);
        List<Double> windowsM = shape.windowsM();
        int rows = (int) Math.min(TEXELS_PER_M * heightM, MAX_HEIGHT);
        return Texel.paint(
                WIDTH,
                rows,
                new Vec2(girthM, heightM),
                (u, v) -> at(u, v * heightM, new Vec2(girthM, heightM), windowsM));
    }

    private Texel at(double u, double upM, Vec2 sizeM, List<Double> windowsM) {
        int perCourse = (int) Math.rint(sizeM.x() / Masonry.BLOCK_M);
        double x = u * Math.rint(sizeM.x() / GRAIN_M);
        double y = upM / GRAIN_M;
        double patch = Texel.noise(u, 0.3 * y);
        double run = 0.7 * Texel.noise(4 * x, 0.12 * y) + 0.5 * Texel.noise(x + 0.3, 0.07 * y);
        double foot = Scalars.smoothstep(4.5, 0, upM - 2.5 * patch - 2 * run);
        Texel wall = Masonry.block(u * perCourse, upM / Masonry.COURSE_M, perCourse, x, y);
        if (style != TowerStyle.STONE) {
            double wear =
                    0.33 + 0.45 * patch + 0.55 * Texel.noise(x, y) + 0.4 * Texel.noise(4 * x, 4 * y) + 0.25 * foot;
            wall = Masonry.painted(wall, paintAt(upM, sizeM.z(), patch + run), wear);
        }
        double drip = Scalars.smoothstep(3.5 + 9 * Math.max(run, 0), 0, sizeM.z() - upM)
                * Scalars.smoothstep(-0.2, 0.45, run);
        double rust = Math.max(drip, underWindows(u, upM, sizeM.x(), windowsM) * (0.55 + run));
        Rgb colour = wall.colour()
                .times(Rgb.WHITE.mix(SOOT, Scalars.smoothstep(-0.25, 0.85, run + 0.6 * patch)))
                .mix(RUST, 0.75 * Scalars.clamp(rust, 0, 1))
                .mix(ALGAE, 0.5 * foot * foot);
        return new Texel(colour, wall.reliefM(), wall.roughness());
    }

    /** Returns the paint at a height. Bands end on a course of stone, and the sun has faded them in patches. */
    private Rgb paintAt(double upM, double heightM, double fading) {
        int bands = Math.max(3, 2 * (int) Math.rint((heightM / BAND_M - 1) / 2) + 1);
        double courseM = Masonry.COURSE_M * (Math.floor(upM / Masonry.COURSE_M) + 0.5);
        boolean coloured = style == TowerStyle.BANDED && (int) (bands * Math.min(courseM / heightM, 0.999)) % 2 == 1;
        return coloured ? paint.mix(Masonry.LIME, 0.05 * Scalars.smoothstep(-0.3, 1, fading)) : Masonry.LIME;
    }

    private static double underWindows(double u, double upM, double girthM, List<Double> windowsM) {
        long line = Math.round(u * WINDOW_LINES);
        double asideM = PartTextures.distanceToInteger(u * WINDOW_LINES) * girthM / WINDOW_LINES;
        double stain = 0;
        for (int floor = (int) (line % 2); floor < windowsM.size(); floor += 2) {
            double belowM = windowsM.get(floor) - upM;
            stain += belowM > 0 ? Scalars.smoothstep(3.6, 0.5, belowM) : 0;
        }
        return stain * Scalars.smoothstep(0.6, 0.35, asideM);
    }
}
