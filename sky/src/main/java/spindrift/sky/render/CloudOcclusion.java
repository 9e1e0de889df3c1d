package spindrift.sky.render;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.cloud.CloudLayer;

/** The shadows that clouds cast on one another. Each cloud is approximated as a Gaussian that fills its bounds. */
final class CloudOcclusion {
    /** The optical depth through a cloud's centre, per metre of its radius. */
    private static final double DEPTH_PER_M = 1 / 420.0;

    /** The distance over which scattered light fills in a shadow. */
    private static final double FILL_M = 7000;

    private static final double DARKEST = 0.12;

    /** A ray that misses a Gaussian's centre by more than the root of this many of its radii is not dimmed. */
    private static final double MAX_MISS_SQUARED = 5;

    /** A cloud's Gaussian. {@code asideM} is its centre's position along {@link #aside}. */
    private record Blocker(PlacedCloud placed, Vec3 centreM, Vec3 inverseRadii, double depth, double asideM) {}

    private final Vec3 sun;

    /** A level direction at right angles to the sun's. A cloud shades only those that are near it along this. */
    private final Vec3 aside;

    /** The blockers, sorted along that direction, and the furthest that any reaches along it. */
    private final List<Blocker> blockers;

    private final double[] asidesM;
    private final double reachM;

    CloudOcclusion(List<PlacedCloud> clouds, Vec3 sun) {
        this.sun = sun;
        aside = Vec2.ofBearing(sun.flat().bearingDeg() + 90).atHeight(0);
        blockers = clouds.stream()
                .filter(placed -> placed.cloud().layer() == CloudLayer.HEAPED)
                .map(this::blocker)
                .sorted(Comparator.comparingDouble(Blocker::asideM))
                .toList();
        asidesM = blockers.stream().mapToDouble(Blocker::asideM).toArray();
        reachM = Math.sqrt(MAX_MISS_SQUARED)
                * blockers.stream()
                        .mapToDouble(blocker -> 1 / Math.min(blocker.inverseRadii.x(), blocker.inverseRadii.z()))
                        .max()
                        .orElse(0);
    }

    private Blocker blocker(PlacedCloud placed) {
        Vec3 sides = placed.bounds().high().minus(placed.bounds().low());
        double depth = DEPTH_PER_M * placed.cloud().radiusM() * placed.cloud().density() * placed.distanceFade(1);
        Vec3 inverseRadii = new Vec3(3.2 / sides.x(), 3.4 / sides.y(), 3.2 / sides.z());
        return new Blocker(
                placed, placed.centreM(), inverseRadii, depth, placed.centreM().dot(aside));
    }

    /** Returns the fraction of sunlight that reaches a cloud's axis, at a fraction of its height. */
    double sunlightOn(PlacedCloud placed, double heightShare) {
        Vec3 point = placed.bounds().at(0.5, heightShare, 0.5);
        double asideM = point.dot(aside);
        int found = Arrays.binarySearch(asidesM, asideM - reachM);
        double depth = 0;
        for (int i = found < 0 ? -found - 1 : found; i < asidesM.length && asidesM[i] < asideM + reachM; i++) {
            depth += depthOf(blockers.get(i), placed, point);
        }
        return Scalars.mix(DARKEST, 1, StrictMath.exp(-depth));
    }

    private double depthOf(Blocker blocker, PlacedCloud shaded, Vec3 point) {
        Vec3 offset = blocker.centreM.minus(point);
        double sunwardM = offset.dot(sun);
        if (sunwardM <= 0) {
            return 0;
        }
        Vec3 ray = toBlockerSpace(sun, blocker);
        Vec3 miss = toBlockerSpace(offset, blocker).cross(ray);
        double missSquared = miss.dot(miss) / ray.dot(ray);
        return missSquared < MAX_MISS_SQUARED && !blocker.placed.baseM().equals(shaded.baseM())
                ? Scalars.smoothstep(0, 400, sunwardM)
                        * blocker.depth
                        * StrictMath.exp(-1.5 * missSquared - sunwardM / FILL_M)
                : 0;
    }

    private static Vec3 toBlockerSpace(Vec3 vector, Blocker blocker) {
        Vec3 scale = blocker.inverseRadii;
        return new Vec3(vector.x() * scale.x(), vector.y() * scale.y(), vector.z() * scale.z());
    }
}
