package spindrift.world.model;

import spindrift.engine.math.Vec2;

/**
 * How a texture is read.
 *
 * @param alongU where the model's u axis goes in the texture
 * @param blocky whether its texels stay square when they are magnified
 */
public record Lookup(Vec2 alongU, Vec2 alongV, Vec2 offset, Edge across, Edge down, boolean blocky) {
    public static final Lookup TILED =
            new Lookup(new Vec2(1, 0), new Vec2(0, 1), Vec2.ZERO, Edge.REPEAT, Edge.REPEAT, false);

    /** What lies past an edge. */
    public enum Edge {
        REPEAT,
        CLAMP,
        MIRROR
    }
}
