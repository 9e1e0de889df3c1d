package spindrift.terrain.flora;

import spindrift.engine.math.Vec3;
import spindrift.engine.noise.Noise;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.ground.Cover;
import spindrift.terrain.ground.Skin;

/** A point on an island's ground mesh, with the ground's attributes there. */
record Site(Vec3 pointM, Vec3 normal, Cover cover, double meadow) {
    /** Samples a uniformly random point in the triangle whose indices start at {@code first}. */
    static Site within(Skin skin, int first, RandomStream random) {
        int[] indices = skin.mesh().indices();
        double out = Math.sqrt(random.unit());
        double across = random.unit();
        Vec3 point = skin.mesh()
                .position(indices[first])
                .times(1 - out)
                .plus(skin.mesh().position(indices[first + 1]).times(out * (1 - across)))
                .plus(skin.mesh().position(indices[first + 2]).times(out * across));
        // Choosing a corner by its weight blends the three on average.
        double choice = random.unit();
        int vertex = indices[first + (choice > out ? 0 : choice > out * across ? 1 : 2)];
        return new Site(point, skin.normal(vertex), skin.cover(vertex), skin.meadow(vertex));
    }

    /** Returns smooth noise of about -1 to 1 at this point. */
    double patch(long seed, double sizeM) {
        return Noise.gradient((int) seed, pointM.x() / sizeM, 0, pointM.z() / sizeM);
    }

    double heightM() {
        return pointM.y();
    }
}
