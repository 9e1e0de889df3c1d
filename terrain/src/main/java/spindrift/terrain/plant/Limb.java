package spindrift.terrain.plant;

import static spindrift.core.math.Scalars.mix;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** A trunk or a bough: tapered round cones, end to end along a quadratic Bézier curve. */
record Limb(Vec3 from, Vec3 via, Vec3 to, double fromRadiusM, double toRadiusM) {
    Vec3 at(double fraction) {
        return from.times((1 - fraction) * (1 - fraction))
                .plus(via.times(2 * fraction * (1 - fraction)))
                .plus(to.times(fraction * fraction));
    }

    List<RoundCone> cones(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> cone((double) index / count, (index + 1.0) / count))
                .toList();
    }

    private RoundCone cone(double start, double end) {
        return new RoundCone(at(start), at(end), mix(fromRadiusM, toRadiusM, start), mix(fromRadiusM, toRadiusM, end));
    }

    /** The convex hull of two spheres. */
    record RoundCone(Vec3 from, Vec3 to, double fromRadiusM, double toRadiusM) {
        /** Returns the signed distance, negative inside. It is nearly exact where the taper is slight. */
        double distanceM(Vec3 point) {
            Vec3 axis = to.minus(from);
            Vec3 offset = point.minus(from);
            double fraction = Scalars.clamp(offset.dot(axis) / axis.dot(axis), 0, 1);
            return offset.distanceTo(axis.times(fraction)) - mix(fromRadiusM, toRadiusM, fraction);
        }
    }
}
