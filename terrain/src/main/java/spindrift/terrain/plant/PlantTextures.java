package spindrift.terrain.plant;

import java.util.Arrays;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** Generates the textures of plants. */
public final class PlantTextures {
    public static final int LEAF_ATLAS_SIDE = 512;
    public static final int BARK_SIDE = 128;

    private static final int TILE = LEAF_ATLAS_SIDE / 2;
    private static final int MARGIN = 3;

    private final byte[] rgba = new byte[4 * LEAF_ATLAS_SIDE * LEAF_ATLAS_SIDE];
    private final RandomStream random = new RandomStream(Hash.of(0, "sprigs"));

    private PlantTextures() {}

    /** Returns the atlas of every {@link LeafTile}. The channels are brightness, two normal tilts, and coverage. */
    public static byte[] leafAtlas() {
        PlantTextures atlas = new PlantTextures();
        for (int index = 0; index < atlas.rgba.length; index++) {
            atlas.rgba[index] = (byte) (index % 4 == 3 ? 0 : 128);
        }
        atlas.rosettes();
        atlas.twigs();
        atlas.needles();
        atlas.blades();
        return atlas.rgba;
    }

    /** Returns the tiling bark texture, with the same furrows in every channel. */
    public static byte[] bark() {
        byte[] rgba = new byte[4 * BARK_SIDE * BARK_SIDE];
        for (int texel = 0; texel < BARK_SIDE * BARK_SIDE; texel++) {
            Vec3 point = new Vec3(texel % BARK_SIDE, Math.floorDiv(texel, BARK_SIDE), 0).times(1.0 / BARK_SIDE);
            double ridge = Math.sqrt(Math.abs(Noise.fractal(7, point, 8, 3, 0.55)));
            Arrays.fill(rgba, 4 * texel, 4 * texel + 4, (byte) (255 * Math.min(1, ridge)));
        }
        return rgba;
    }

    private void rosettes() {
        for (int rosette = 0; rosette < 11; rosette++) {
            double bearingDeg = 137.5 * rosette;
            Vec2 hub = new Vec2(0.5, 0.5).plus(Vec2.ofBearing(bearingDeg).times(0.1 * Math.sqrt(rosette + 0.4)));
            for (int leaf = -3; leaf <= 3; leaf++) {
                Vec2 direction = Vec2.ofBearing(bearingDeg + 44 * leaf + 9 * random.gaussian());
                leaf(LeafTile.BROAD, hub, direction.times(random.between(0.11, 0.16)), 0.23);
            }
        }
    }

    /** Draws leafy twigs with wide gaps between them, so that a card's outline stays ragged when it is blurred. */
    private void twigs() {
        for (int twig = 0; twig < 7; twig++) {
            double bearingDeg = 360.0 * twig / 7 + 7 * random.gaussian();
            Vec2 reach = Vec2.ofBearing(bearingDeg).times(twig % 2 == 0 ? 0.42 : 0.33);
            for (int leaf = 0; leaf < 14; leaf++) {
                Vec2 stalk = new Vec2(0.5, 0.5).plus(reach.times(0.35 + 0.05 * leaf));
                Vec2 direction = Vec2.ofBearing(bearingDeg + (leaf % 2 == 0 ? 1 : -1) * random.between(15, 70));
                leaf(LeafTile.FINE, stalk, direction.times(random.between(0.075, 0.105)), 0.28);
            }
        }
    }

    /** Draws a flat conifer spray: shoots off a stem, each with needles. */
    private void needles() {
        shoot(new Vec2(0.5, 0.03), new Vec2(0, 0.88));
        for (int pair = 0; pair < 9; pair++) {
            double up = 0.04 + 0.08 * pair;
            Vec2 direction = new Vec2(pair % 2 == 0 ? 0.75 : -0.75, 0.66);
            shoot(new Vec2(0.5, up), direction.times((0.56 - 0.5 * up) * random.between(0.8, 1)));
        }
    }

    private void shoot(Vec2 from, Vec2 reach) {
        int needles = (int) (110 * reach.length());
        for (int needle = 0; needle < needles; needle++) {
            Vec2 direction = Vec2.ofBearing(reach.bearingDeg() + random.between(-60, 60));
            leaf(LeafTile.NEEDLES, from.plus(reach.times((double) needle / needles)), direction.times(0.06), 0.1);
        }
    }

    private void blades() {
        for (int blade = 0; blade < 60; blade++) {
            double across = random.between(-0.3, 0.3);
            Vec2 reach = new Vec2(0.45 * across + 0.05 * random.gaussian(), random.between(0.5, 1.25));
            leaf(LeafTile.BLADES, new Vec2(0.5 + across, -0.28), reach, 0.008);
        }
    }

    /** Draws a pointed, folded leaf. Lengths are fractions of the tile, and its half-width a fraction of its length. */
    private void leaf(LeafTile leafTile, Vec2 stalk, Vec2 reach, double width) {
        double brightness = random.between(0.3, 0.7);
        Vec2 tilt = new Vec2(random.between(0.2, 0.8), random.between(0.2, 0.8));
        Vec2 along = reach.times(1 / reach.dot(reach));
        double slack = width * reach.length();
        int right = texel(stalk.x() + Math.max(0, reach.x()) + slack);
        int top = texel(stalk.z() + Math.max(0, reach.z()) + slack);
        for (int y = texel(stalk.z() + Math.min(0, reach.z()) - slack); y <= top; y++) {
            for (int x = texel(stalk.x() + Math.min(0, reach.x()) - slack); x <= right; x++) {
                Vec2 offset = new Vec2((x + 0.5) / TILE, (y + 0.5) / TILE).minus(stalk);
                double fraction = offset.dot(along);
                double aside = offset.dot(along.turnedLeft());
                if (Math.abs(aside) < 4 * width * fraction * (1 - fraction)) {
                    int first = 4 * ((leafTile.row * TILE + y) * LEAF_ATLAS_SIDE + leafTile.column * TILE + x);
                    rgba[first] = (byte) (255 * brightness * (0.85 + 0.3 * fraction));
                    rgba[first + 1] = (byte) (255 * (tilt.x() + 0.1 * Math.signum(aside)));
                    rgba[first + 2] = (byte) (255 * tilt.z());
                    rgba[first + 3] = (byte) 255;
                }
            }
        }
    }

    private static int texel(double fraction) {
        return (int) Scalars.clamp(fraction * TILE, MARGIN, TILE - 1 - MARGIN);
    }
}
