package spindrift.terrain.scatter;

import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.ground.GroundCover;
import spindrift.terrain.ground.GroundMesh;

/** A point on an island's ground mesh, with the ground's attributes there. */
record SurfacePoint(Vec3 pointM, Vec3 normal, GroundCover cover, double meadow) {
    /** Samples a uniformly random point in the triangle whose indices start at {@code first}. */
    static SurfacePoint within(GroundMesh surface, int first, RandomStream random) {
        int[] indices = surface.mesh().indices();
        double out = Math.sqrt(random.unit());
        double across = random.unit();
        Vec3 point = surface.mesh()
                .position(indices[first])
                .times(1 - out)
                .plus(surface.mesh().position(indices[first + 1]).times(out * (1 - across)))
                .plus(surface.mesh().position(indices[first + 2]).times(out * across));
        // Choosing a corner by its weight blends the three on average.
        double choice = random.unit();
        int vertex = indices[first + (choice > out ? 0 : choice > out * across ? 1 : 2)];
        return new SurfacePoint(point, surface.normal(vertex), surface.cover(vertex), surface.meadow(vertex));
    }

    /** Returns smooth noise of about -1 to 1 at this point. */
    double noise(long seed, double sizeM) {
        return Noise.gradient((int) seed, pointM.x() / sizeM, 0, pointM.z() / sizeM);
    }

    Vec2 atM() {
        return pointM.flat();
    }

    double heightM() {
        return pointM.y();
    }
}
