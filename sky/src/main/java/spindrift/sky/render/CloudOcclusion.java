package spindrift.sky.render;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.sky.cloud.CloudLayer;

/** The shadows that clouds cast on one another. Each cloud is approximated as a Gaussian that fills its bounds. */
final class CloudOcclusion {
    /** The optical depth through a cloud's centre, per metre of its radius. */
    private static final double DEPTH_PER_M = 1 / 420.0;
    /** The distance over which scattered light fills in a shadow. */
    private static final double FILL_M = 7000;

    private static final double DARKEST = 0.12;

    private record Blocker(PlacedCloud placed, Vec3 centreM, Vec3 inverseRadii, double depth) {}

    private final Vec3 sun;
    private final List<Blocker> blockers;

    CloudOcclusion(List<PlacedCloud> clouds, Vec3 sun) {
        this.sun = sun;
        blockers = clouds.stream()
                .filter(placed -> placed.cloud().layer() == CloudLayer.HEAPED)
                .map(CloudOcclusion::blocker)
                .toList();
    }

    private static Blocker blocker(PlacedCloud placed) {
        Vec3 sides = placed.bounds().high().minus(placed.bounds().low());
        double depth = DEPTH_PER_M * placed.cloud().radiusM() * placed.cloud().density() * placed.distanceFade(1);
        return new Blocker(
                placed, placed.centreM(), new Vec3(3.2 / sides.x(), 3.4 / sides.y(), 3.2 / sides.z()), depth);
    }

    /** Returns the fraction of sunlight that reaches a cloud's axis, at a fraction of its height. */
    double sunlightOn(PlacedCloud placed, double heightShare) {
        Vec3 point = placed.bounds().at(0.5, heightShare, 0.5);
        double depth = 0;
        for (Blocker blocker : blockers) {
            Vec3 offset = blocker.centreM.minus(point);
            double sunwardM = offset.dot(sun);
            if (sunwardM > 0 && !blocker.placed.baseM().equals(placed.baseM())) {
                Vec3 ray = toBlockerSpace(sun, blocker);
                Vec3 miss = toBlockerSpace(offset, blocker).cross(ray);
                double missSquared = miss.dot(miss) / ray.dot(ray);
                double apart = Scalars.smoothstep(0, 400, sunwardM);
                depth += missSquared < 5
                        ? apart * blocker.depth * StrictMath.exp(-1.5 * missSquared - sunwardM / FILL_M)
                        : 0;
            }
        }
        return Scalars.mix(DARKEST, 1, StrictMath.exp(-depth));
    }

    private static Vec3 toBlockerSpace(Vec3 vector, Blocker blocker) {
        Vec3 scale = blocker.inverseRadii;
        return new Vec3(vector.x() * scale.x(), vector.y() * scale.y(), vector.z() * scale.z());
    }
}
