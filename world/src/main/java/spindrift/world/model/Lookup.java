package spindrift.world.model;

import spindrift.engine.math.Vec2;

/**
 * How a texture is sampled: its UV transform, wrap modes and filter.
 *
 * @param alongU the direction of the model's u axis in the texture
 * @param blocky whether magnification uses the nearest texel
 */
public record Lookup(Vec2 alongU, Vec2 alongV, Vec2 offset, Edge across, Edge down, boolean blocky) {
    public static final Lookup TILED =
            new Lookup(new Vec2(1, 0), new Vec2(0, 1), Vec2.ZERO, Edge.REPEAT, Edge.REPEAT, false);

    /** A texture's wrap mode. */
    public enum Edge {
        REPEAT,
        CLAMP,
        MIRROR
    }
}
