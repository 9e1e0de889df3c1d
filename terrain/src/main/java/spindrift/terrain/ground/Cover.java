package spindrift.terrain.ground;

import spindrift.engine.cache.Arrays32;

/**
 * The ground's material attributes at one vertex, each from 0 to 1.
 *
 * @param sand 1 on a beach or the seabed, and 0 on rock
 * @param green how well plants grow: 1 on soil, and patchy on ledges
 * @param edge 0 in a hollow, a half on flat stone, and 1 on a corner
 * @param sky the visible fraction of the sky
 */
public record Cover(double sand, double green, double edge, double sky) {
    public int packed() {
        return Arrays32.bytesOf(sand, green, edge, sky);
    }

    public static Cover of(int packed) {
        return new Cover(share(packed, 0), share(packed, 1), share(packed, 2), share(packed, 3));
    }

    static double share(int packed, int index) {
        return ((packed >>> (Byte.SIZE * index)) & 0xFF) / 255.0;
    }
}
