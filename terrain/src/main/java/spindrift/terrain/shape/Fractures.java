package spindrift.terrain.shape;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;

/** The rock detail in an island's distance field: lumps, tilted blocks, strata, clefts and the wave-cut notch. */
final class Fractures {
    /** The approximate limit on outward displacement. More would make mushroom shapes. */
    static final double FURTHEST_OUT_M = 4.5;

    /** The limit on inward displacement. */
    static final double DEEPEST_M = 12;

    /** The rise of the strata for each metre along x and z. palette.glsl uses the same dip. */
    private static final Vec2 DIP = new Vec2(0.13, 0.06);

    private final int seed;

    Fractures(long islandSeed) {
        seed = (int) Hash.of(islandSeed, "fractures");
    }

    /** Returns the offset to add to the distance at a point. {@code clefts} scales the deep vertical clefts. */
    double at(Vec2 pointM, double heightM, double clefts) {
        double x = 0.8 * pointM.x() + 0.6 * pointM.z() + 0.1 * heightM;
        double z = 0.8 * pointM.z() - 0.6 * pointM.x();
        double level = heightM + pointM.dot(DIP);
        double bedded = Scalars.clamp(0.55 + 0.9 * noise(3, x / 30, heightM / 34, z / 30), 0, 1.2);
        double broken = 2.2 * noise(4, x / 28, heightM / 40, z / 28)
                + 3.6 * blocks(5, x / 15, level / 44, z / 15)
                + 1.15 * blocks(6, z / 6, level / 7, x / 6)
                + 1.25 * bedded * (2 * softnessAt(pointM, heightM) - 1);
        double cleft =
                (noise(7, (x + 0.08 * heightM) / 20, z / 20, 0) + 0.2 * noise(8, x / 8, heightM / 15, z / 8)) / 0.17;
        double notch = heightM - 1.2;
        return ShapeMath.smoothMax(broken, -3.2, 2.5)
                + 4.2 * clefts * bell(cleft * cleft)
                + 2.4 * bell(notch * notch / 6)
                - 0.9;
    }

    /** Returns 1 in a soft stratum, which is worn back, and 0 in a hard one, which forms a ledge. */
    double softnessAt(Vec2 pointM, double heightM) {
        double level = heightM + pointM.dot(DIP);
        return Scalars.smoothstep(-0.15, 0.15, noise(1, level / 5.2 + 1.1 * noise(2, level / 13, 0.5, 0), 0.5, 0));
    }

    /** Approximates exp(-squared), and is 0 from 4 on. */
    private static double bell(double squared) {
        double rest = Math.max(1 - squared / 4, 0);
        return rest * rest * rest * rest;
    }

    private double noise(int purpose, double x, double y, double z) {
        return 1.35 * Noise.gradient(seed + purpose, x, y, z);
    }

    /** Returns Voronoi blocks: each cell is a plane with its own offset and tilt, with grooves between cells. */
    private double blocks(int purpose, double x, double y, double z) {
        int cellX = (int) Math.floor(x - 0.5);
        int cellY = (int) Math.floor(y - 0.5);
        int cellZ = (int) Math.floor(z - 0.5);
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        double nearestPlane = 0;
        double secondPlane = 0;
        for (int corner = 0; corner < 8; corner++) {
            int i = cellX + (corner & 1);
            int j = cellY + ((corner >> 1) & 1);
            int k = cellZ + (corner >> 2);
            int place = Hash.hash32(seed + purpose + i * 0x8DA6B343 + j * 0xD8163841 + k * 0xCB1AB31F);
            int tilt = Hash.hash32(place);
            double dx = x - i - 0.5 - 0.38 * signed(place, 0);
            double dy = y - j - 0.5 - 0.38 * signed(place, 1);
            double dz = z - k - 0.5 - 0.38 * signed(place, 2);
            double distance = dx * dx + dy * dy + dz * dz;
            double plane =
                    signed(place, 3) + 1.3 * (dx * signed(tilt, 0) + dy * signed(tilt, 1) + dz * signed(tilt, 2));
            if (distance < nearest) {
                second = nearest;
                secondPlane = nearestPlane;
                nearest = distance;
                nearestPlane = plane;
            } else if (distance < second) {
                second = distance;
                secondPlane = plane;
            }
        }
        return Scalars.mix(
                (nearestPlane + secondPlane) / 2 + 0.3, nearestPlane, Scalars.smoothstep(0, 0.13, second - nearest));
    }

    /** Maps one of a hash's bytes to the range -1 to 1. */
    private static double signed(int bits, int index) {
        return ((bits >>> (Byte.SIZE * index)) & 0xFF) / 127.5 - 1;
    }
}
