package spindrift.terrain.plant;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;

/** A trunk or a bough: tapered round cones, end to end along a quadratic Bézier curve. */
record Limb(Vec3 from, Vec3 via, Vec3 to, double fromRadiusM, double toRadiusM) {
    Vec3 at(double share) {
        return from.times((1 - share) * (1 - share))
                .plus(via.times(2 * share * (1 - share)))
                .plus(to.times(share * share));
    }

    List<Cone> cones(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    double start = (double) index / count;
                    double end = (index + 1.0) / count;
                    return new Cone(
                            at(start),
                            at(end),
                            Scalars.mix(fromRadiusM, toRadiusM, start),
                            Scalars.mix(fromRadiusM, toRadiusM, end));
                })
                .toList();
    }

    /** The convex hull of two spheres. */
    record Cone(Vec3 from, Vec3 to, double fromRadiusM, double toRadiusM) {
        /** Returns the signed distance, negative inside. It is nearly exact where the taper is slight. */
        double distanceM(Vec3 point) {
            Vec3 axis = to.minus(from);
            Vec3 offset = point.minus(from);
            double share = Scalars.clamp(offset.dot(axis) / axis.dot(axis), 0, 1);
            return offset.minus(axis.times(share)).length() - Scalars.mix(fromRadiusM, toRadiusM, share);
        }
    }
}
