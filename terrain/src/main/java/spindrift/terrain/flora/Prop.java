package spindrift.terrain.flora;

import spindrift.engine.cache.Arrays32;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * One plant or rock, where it stands.
 *
 * @param heading the unit vector that its model's x axis is turned to
 * @param lean how far it leans that way for each metre of height, from 0 to 1
 * @param look how it is coloured and how far it is seen
 */
public record Prop(Strain strain, Vec3 rootM, double scale, Vec2 heading, double lean, Look look) {
    /** The words of a packed prop, which prop.glsl reads too. */
    public static final int WORDS = 7;

    static final int POSE = 4;
    static final int TINT = 5;
    static final int HILL = 6;

    /** Anything that reaches this far is never thinned. */
    static final double FURTHEST_M = 20_000;

    /**
     * A prop's share in the look of the land.
     *
     * @param tint multiplies a plant's albedo, by up to 4. A rock has its moss in red and its tone in green.
     * @param sky the share of the sky that its ground sees
     * @param hill the normal of the smoothed land
     * @param reachM by this distance from the eye it has shrunk away
     */
    public record Look(Rgb tint, double sky, Vec3 hill, double reachM) {}

    /** Where its axis is at a height in the island's frame. */
    public Vec2 axisAt(double heightM) {
        return rootM.flat().plus(heading.times(lean * (heightM - rootM.y())));
    }

    public double topM() {
        return rootM.y() + scale * strain.kind().heightM();
    }

    void packInto(int[] words, int first) {
        words[first] = Float.floatToRawIntBits((float) rootM.x());
        words[first + 1] = Float.floatToRawIntBits((float) rootM.y());
        words[first + 2] = Float.floatToRawIntBits((float) rootM.z());
        words[first + 3] = Float.floatToRawIntBits((float) scale);
        words[first + POSE] = Arrays32.bytesOf(
                heading.bearingDeg() / 360, lean, look.sky(), Math.sqrt(Math.sqrt(look.reachM() / FURTHEST_M)));
        Rgb tint = look.tint();
        words[first + TINT] = strain.number() << 24
                | Arrays32.bytesOf(Math.sqrt(tint.r()) / 2, Math.sqrt(tint.g()) / 2, Math.sqrt(tint.b()) / 2, 0);
        Vec3 hill = look.hill();
        words[first + HILL] = Arrays32.bytesOf(0.5 + hill.x() / 2, 0.5 + hill.y() / 2, 0.5 + hill.z() / 2, 0);
    }
}
