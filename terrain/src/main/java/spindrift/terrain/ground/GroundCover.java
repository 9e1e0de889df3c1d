package spindrift.terrain.ground;

import spindrift.core.cache.IntArrayCodec;

/**
 * The ground's material attributes at one vertex, each from 0 to 1.
 *
 * @param sand 1 on a beach or the seabed, and 0 on rock
 * @param green how well plants grow: 1 on soil, and patchy on ledges
 * @param convexity 0 in a hollow, a half on flat stone, and 1 on a corner
 * @param skyVisibility the visible fraction of the sky
 */
public record GroundCover(double sand, double green, double convexity, double skyVisibility) {
    public int packed() {
        return IntArrayCodec.packUnorm4x8(sand, green, convexity, skyVisibility);
    }

    public static GroundCover of(int packed) {
        return new GroundCover(channel(packed, 0), channel(packed, 1), channel(packed, 2), channel(packed, 3));
    }

    static double channel(int packed, int index) {
        return ((packed >>> (Byte.SIZE * index)) & 0xFF) / 255.0;
    }
}
