package spindrift.terrain.rock;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** The shape of one rock of about unit radius: a superellipsoid, displaced by noise and cut by soft planes. */
final class RockShape {
    private static final int FACES = 16;
    private static final int CHIPS = 22;

    private final int seed;
    private final Vec3 axes;
    private final Vec3 bedding;

    /** Each plane's normal over its distance from the middle. */
    private final List<Vec3> planes = new ArrayList<>();

    RockShape(RandomStream random) {
        seed = random.below(1 << 24);
        axes = new Vec3(random.between(1, 1.25), random.between(0.7, 0.95), random.between(0.8, 1));
        bedding = new Vec3(0.3 * random.gaussian(), 1, 0.3 * random.gaussian()).normalized();
        for (int plane = 0; plane < FACES + CHIPS; plane++) {
            Vec3 normal = new Vec3(random.gaussian(), random.gaussian(), random.gaussian()).normalized();
            double reach = new Vec3(normal.x() * axes.x(), normal.y() * axes.y(), normal.z() * axes.z()).length();
            double fraction = plane < FACES ? random.between(0.62, 0.9) : random.between(0.85, 1);
            planes.add(normal.times(1 / (fraction * reach)));
        }
    }

    /** Returns the distance to the surface along a unit vector. */
    double radiusAlong(Vec3 direction) {
        double x = direction.x() / axes.x();
        double y = direction.y() / axes.y();
        double z = direction.z() / axes.z();
        double lumped = (1 + 0.15 * noise(direction, 1.3)) / root(power(x, 2) + power(y, 2) + power(z, 2), 2);
        // A high norm is a soft maximum, which rounds the edges where planes meet.
        double sum = power(1 / lumped, 6);
        for (Vec3 plane : planes) {
            sum += power(Math.max(0, direction.dot(plane)), 6);
        }
        double radius = 1 / root(sum, 6);
        Vec3 point = direction.times(radius);
        double layer = Noise.gradient(seed, 3.2 * point.dot(bedding) + 0.35 * noise(point, 1.7), 0.3, 0.6);
        double ledges = 0.06 * Scalars.smoothstep(-0.08, 0.08, layer);
        return radius * (0.98 + ledges + 0.025 * noise(point, 3.5) + 0.01 * noise(point, 8));
    }

    private double noise(Vec3 point, double frequency) {
        return Noise.gradient(seed + 1, point.x() * frequency, point.y() * frequency, point.z() * frequency);
    }

    private static double power(double value, int squarings) {
        return squarings == 0 ? value : power(value * value, squarings - 1);
    }

    private static double root(double value, int roots) {
        return roots == 0 ? value : root(Math.sqrt(value), roots - 1);
    }
}
