package spindrift.studio.atlas;

import java.util.List;
import spindrift.core.frame.Frame;
import spindrift.core.math.Scalars;
import spindrift.terrain.island.Biome;

/** The chart's colours, as 0xRRGGBB. As on a paper chart, water is bluer where it is shallower. */
final class MapColours {
    static final int SEA = 0xeaf0ea;
    static final int COAST = 0x33302b;
    static final int RIVER = 0x2f7fb0;
    static final int LAKE = 0x8cc4de;
    static final int DEPTH_LINE = 0x41809c;
    static final int HEIGHT_LINE = 0x6b4a26;
    static final int SHADOW = 0x38404f;
    static final int HIGHLIGHT = 0xfffbe8;

    /** The depths of the contour lines. Each ends one tint, and the last tint fades into the open sea. */
    static final List<Double> DEPTHS_M = List.of(2.0, 5.0, 10.0, 20.0);

    static final List<Integer> DEPTH_TINTS = List.of(0x93c9d8, 0xaed7e0, 0xc5e1e5, 0xd5e8e7, 0xe0ece8);

    /** The land colours of one biome. */
    record LandColours(int beach, int lowland, int upland, int rock) {}

    private MapColours() {}

    static LandColours landOf(Biome biome) {
        return switch (biome) {
            case TROPICAL -> new LandColours(0xf6e7b4, 0x8fbf7c, 0xcfd693, 0xcdb794);
            case TEMPERATE -> new LandColours(0xefe0b4, 0xb7c98a, 0xe6d9a0, 0xc9bba2);
            case ARID -> new LandColours(0xf7e6ba, 0xeccd8e, 0xdfab72, 0xcf9a70);
            case BOREAL -> new LandColours(0xe2ddcb, 0x93b2a0, 0xe4e8dc, 0xb9bcbc);
            case VOLCANIC -> new LandColours(0xcbbfae, 0xb0a48c, 0xb9846c, 0x94827c);
        };
    }

    static int mix(int from, int to, double share) {
        if (share <= 0) {
            return from;
        }
        int mixed = 0;
        for (int channel = 0; channel < Frame.CHANNELS; channel++) {
            double level = Scalars.mix(channel(from, channel), channel(to, channel), Math.min(share, 1));
            mixed = (mixed << Byte.SIZE) | (int) (level + 0.5);
        }
        return mixed;
    }

    /** Writes a colour into an image of three bytes a pixel. */
    static void put(byte[] rgb, int pixel, int colour) {
        for (int channel = 0; channel < Frame.CHANNELS; channel++) {
            rgb[Frame.CHANNELS * pixel + channel] = (byte) channel(colour, channel);
        }
    }

    /** Returns one channel of a colour. Channel 0 is red. */
    static int channel(int colour, int channel) {
        return (colour >> ((Frame.CHANNELS - 1 - channel) * Byte.SIZE)) & 0xff;
    }
}
