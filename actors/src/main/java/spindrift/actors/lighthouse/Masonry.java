package spindrift.actors.lighthouse;

import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartTextures;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;

/** The stone, limewash and slate of a lighthouse. In their textures, v is up a wall or a roof. */
public final class Masonry {
    static final double COURSE_M = 0.45;
    static final double BLOCK_M = 0.9;
    static final Rgb LIME = new Rgb(0.64, 0.62, 0.55);
    static final Rgb VERDIGRIS = new Rgb(0.035, 0.1, 0.08);

    private static final int BLOCKS = 6;
    private static final int COURSES = 12;
    private static final Vec2 WALL_M = new Vec2(BLOCKS * BLOCK_M, COURSES * COURSE_M);
    private static final Vec2 SLAB_M = new Vec2(2.5, 2.5);
    private static final Vec2 ROOF_M = new Vec2(3, 3);
    private static final int SLATES = 12;

    static final Paint ASHLAR = paint(512, WALL_M, (u, v) -> block(u * BLOCKS, v * COURSES, BLOCKS, u, v));
    static final Paint LIMEWASH = paint(512, WALL_M, Masonry::limewash);
    public static final Paint DRESSED = paint(256, SLAB_M, (u, v) -> granite(u, v, 0.9));
    static final Paint SLATE = paint(384, ROOF_M, Masonry::slate);

    private Masonry() {}

    private static Paint paint(int side, Vec2 tileM, GridMesh.Surface<Texel> surface) {
        return new Paint(Finish.tiled(() -> Texel.paint(side, side, tileM, surface), tileM), Rgb.WHITE);
    }

    /**
     * Returns a point of a wall of granite blocks in running bond.
     *
     * @param along the number of blocks along the wall, which repeats after {@code perCourse}
     * @param up the number of courses up it
     * @param u with {@code v}, the coordinates of the stone's grain, in units of about 5 m
     */
    static Texel block(double along, double up, int perCourse, double u, double v) {
        long course = (long) Math.floor(up);
        double shifted = along + 0.5 * (double) course + 0.25 * Hash.unit(Hash.of(11, course));
        long stone = Hash.of(12, course, Math.floorMod((long) Math.floor(shifted), perCourse));
        double chipM = 0.012 * Texel.noise(6 * u, 6 * v);
        double jointM = chipM
                + Math.min(
                        PartTextures.distanceToInteger(shifted) * BLOCK_M,
                        PartTextures.distanceToInteger(up) * COURSE_M);
        Texel face = granite(u + Hash.unit(stone), v, Hash.unit(Hash.of(stone, 1)));
        double mortar = Scalars.smoothstep(0.02, 0.008, jointM);
        return new Texel(
                face.colour().mix(new Rgb(0.05, 0.047, 0.04), 0.8 * mortar),
                face.reliefM() + (0.012 + 0.012 * Hash.unit(stone)) * Scalars.smoothstep(0, 0.05, jointM),
                face.roughness());
    }

    private static Texel granite(double u, double v, double tone) {
        double mottle = Texel.noise(2 * u, 2 * v);
        double grain = Texel.noise(9 * u, 9 * v);
        double lichen = Scalars.smoothstep(0.55, 0.8, Texel.noise(u + 0.4, v + 0.7) + 0.5 * grain);
        Rgb colour = new Rgb(0.11, 0.105, 0.1)
                .mix(new Rgb(0.27, 0.23, 0.175), tone)
                .times(1 + 0.3 * mottle + 0.3 * grain)
                .mix(new Rgb(0.28, 0.21, 0.06), 0.55 * lichen);
        return new Texel(colour, 0.007 * mottle + 0.003 * grain, 0.85);
    }

    /** Returns masonry under a coat of paint, which has flaked off where {@code wear} nears 1. */
    static Texel painted(Texel stone, Rgb paint, double wear) {
        double bare = Scalars.smoothstep(0.9, 1, wear);
        Rgb coat = paint.times(0.86 + 0.5 * stone.colour().g());
        return new Texel(
                coat.mix(stone.colour(), bare),
                0.45 * stone.reliefM() - 0.002 * bare,
                Scalars.mix(0.6, stone.roughness(), bare));
    }

    private static Texel limewash(double u, double v) {
        double run = Texel.noise(7 * u, v);
        double wear = 0.2 + 0.7 * Texel.noise(u, v) + 0.5 * Texel.noise(4 * u, 4 * v);
        return painted(block(2 * u * BLOCKS, 2 * v * COURSES, 2 * BLOCKS, u, v), LIME.times(0.95 + 0.14 * run), wear);
    }

    private static Texel slate(double u, double v) {
        long row = (long) (v * SLATES);
        double along = u * SLATES + 0.5 * (double) row;
        double tone = Hash.unit(Hash.of(13, row, (long) along % SLATES));
        double up = Scalars.fract(v * SLATES);
        double gap = Math.max(
                Scalars.smoothstep(0.05, 0.02, PartTextures.distanceToInteger(along)), Scalars.smoothstep(0.85, 1, up));
        double lichen = Scalars.smoothstep(0.4, 0.9, Texel.noise(u, v) + 0.6 * Texel.noise(6 * u, 6 * v));
        Rgb colour = new Rgb(0.04, 0.047, 0.058).times(0.7 + 0.8 * tone).mix(new Rgb(0.2, 0.17, 0.07), 0.6 * lichen);
        return new Texel(
                colour.times(1 - 0.7 * gap),
                (0.012 + 0.008 * tone) * (1 - up) - 0.004 * gap,
                0.45 + 0.2 * tone + 0.3 * lichen);
    }
}
