package spindrift.actors.model;

import spindrift.core.math.Vec2;

/**
 * How a texture is sampled: its UV set and transform, wrap modes and filter.
 *
 * @param alongU the direction of the model's u axis in the texture
 * @param nearest whether magnification uses the nearest texel
 */
public record TextureSampling(
        Vec2 alongU, Vec2 alongV, Vec2 offset, EdgeMode wrapU, EdgeMode wrapV, boolean nearest, int uvSet) {
    public static final TextureSampling TILED =
            new TextureSampling(new Vec2(1, 0), new Vec2(0, 1), Vec2.ZERO, EdgeMode.REPEAT, EdgeMode.REPEAT, false, 0);

    /** Returns the texture's coordinates for the model's, with two floats a vertex. It may return its argument. */
    public float[] transform(float[] uvs) {
        if (alongU.equals(TILED.alongU) && alongV.equals(TILED.alongV) && offset.equals(Vec2.ZERO)) {
            return uvs;
        }
        float[] moved = new float[uvs.length];
        for (int at = 0; at < uvs.length; at += 2) {
            Vec2 uv = offset.plus(alongU.times(uvs[at])).plus(alongV.times(uvs[at + 1]));
            moved[at] = (float) uv.x();
            moved[at + 1] = (float) uv.z();
        }
        return moved;
    }

    /** A texture's wrap mode. */
    public enum EdgeMode {
        REPEAT,
        CLAMP,
        MIRROR
    }
}
