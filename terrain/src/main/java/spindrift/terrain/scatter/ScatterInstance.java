package spindrift.terrain.scatter;

import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;

/**
 * One placed plant or rock.
 *
 * @param heading the unit direction of its model's x axis
 * @param lean how far it leans that way for each metre of height, from 0 to 1
 * @param appearance its colour and draw distance
 */
public record ScatterInstance(
        ScatterVariant variant, Vec3 rootM, double scale, Vec2 heading, double lean, Appearance appearance) {
    /** The number of 32-bit words in a packed instance, as prop.glsl reads it. */
    public static final int WORDS = 7;

    static final int POSE = 4;
    static final int TINT = 5;
    static final int HILL = 6;

    /** The draw distance at which an instance is never thinned out. */
    static final double MAX_DRAW_DISTANCE_M = 20_000;

    /**
     * The shading inputs and draw distance of an instance.
     *
     * @param tint multiplies a plant's albedo, by up to 4. A rock has its moss in red and its tone in green.
     * @param skyVisibility the fraction of the sky that is visible from its ground
     * @param terrainNormal the normal of the smoothed terrain
     * @param drawDistanceM the distance from the eye by which it has shrunk to nothing
     */
    public record Appearance(Rgb tint, double skyVisibility, Vec3 terrainNormal, double drawDistanceM) {}

    /** Creates a random variant of a kind, with a random heading and a slight lean. */
    static ScatterInstance anyOf(
            ScatterKind kind, Vec3 rootM, double scale, Appearance appearance, RandomStream random) {
        ScatterVariant variant = ScatterVariant.anyOf(kind, random);
        return new ScatterInstance(variant, rootM, scale, random.direction(), random.between(0, 0.3), appearance);
    }

    /** Returns the position of its axis at a height in the island's frame. */
    public Vec2 axisAt(double heightM) {
        return rootM.flat().plus(heading.times(lean * (heightM - rootM.y())));
    }

    public double topM() {
        return rootM.y() + scale * variant.kind().heightM();
    }

    void packInto(int[] words, int first) {
        words[first] = Float.floatToRawIntBits((float) rootM.x());
        words[first + 1] = Float.floatToRawIntBits((float) rootM.y());
        words[first + 2] = Float.floatToRawIntBits((float) rootM.z());
        words[first + 3] = Float.floatToRawIntBits((float) scale);
        double distance = Math.sqrt(Math.sqrt(appearance.drawDistanceM() / MAX_DRAW_DISTANCE_M));
        words[first + POSE] =
                IntArrayCodec.packUnorm4x8(heading.bearingDeg() / 360, lean, appearance.skyVisibility(), distance);
        Rgb tint = appearance.tint();
        words[first + TINT] = variant.index() << 24
                | IntArrayCodec.packUnorm4x8(
                        Math.sqrt(tint.r()) / 2, Math.sqrt(tint.g()) / 2, Math.sqrt(tint.b()) / 2, 0);
        Vec3 hill = appearance.terrainNormal();
        words[first + HILL] = IntArrayCodec.packUnorm4x8(0.5 + hill.x() / 2, 0.5 + hill.y() / 2, 0.5 + hill.z() / 2, 0);
    }
}
