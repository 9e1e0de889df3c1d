package spindrift.actors.model;

import spindrift.core.math.Vec2;

/**
 * How a texture is sampled: its UV transform, wrap modes and filter.
 *
 * @param alongU the direction of the model's u axis in the texture
 * @param nearest whether magnification uses the nearest texel
 */
public record TextureSampling(Vec2 alongU, Vec2 alongV, Vec2 offset, EdgeMode wrapU, EdgeMode wrapV, boolean nearest) {
    public static final TextureSampling TILED =
            new TextureSampling(new Vec2(1, 0), new Vec2(0, 1), Vec2.ZERO, EdgeMode.REPEAT, EdgeMode.REPEAT, false);

    /** A texture's wrap mode. */
    public enum EdgeMode {
        REPEAT,
        CLAMP,
        MIRROR
    }
}
