package spindrift.actors.figure.mesh;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.model.SplineProfile;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** An approximate signed distance in metres, which is negative inside. The blends are quadratic (Quilez, 2013). */
@FunctionalInterface
interface DistanceField {
    double at(Vec3 pointM);

    /** Returns a point from millimetres to the right, up and forward. */
    static Vec3 mm(double right, double up, double forward) {
        return new Vec3(right / 1000, up / 1000, -forward / 1000);
    }

    static DistanceField ellipsoid(Vec3 centreM, double widthMm, double heightMm, double depthMm) {
        Vec3 inverse = new Vec3(1000 / widthMm, 1000 / heightMm, 1000 / depthMm);
        return point -> {
            double x = (point.x() - centreM.x()) * inverse.x();
            double y = (point.y() - centreM.y()) * inverse.y();
            double z = (point.z() - centreM.z()) * inverse.z() + 1e-9;
            double radii = Math.sqrt(x * x + y * y + z * z);
            return radii * (radii - 1) / new Vec3(x * inverse.x(), y * inverse.y(), z * inverse.z()).length();
        };
    }

    /** Returns a capsule whose radius changes from one end to the other. */
    static DistanceField capsule(Vec3 fromM, double fromMm, Vec3 toM, double toMm) {
        Vec3 axis = toM.minus(fromM);
        double inverse = 1 / axis.dot(axis);
        return point -> {
            Vec3 offset = point.minus(fromM);
            double along = Scalars.clamp(offset.dot(axis) * inverse, 0, 1);
            return offset.minus(axis.times(along)).length() - Scalars.mix(fromMm, toMm, along) / 1000;
        };
    }

    /**
     * Returns an upright solid whose cross-sections are evenly spaced from the bottom to the top.
     *
     * @param squareness 0 for elliptical sections, and 1 for those of a superellipse of the fourth power
     * @param sectionsMm for each section, its half width and its reach to the front and to the back
     */
    static DistanceField column(double bottomM, double topM, double squareness, double... sectionsMm) {
        List<SplineProfile> profiles = IntStream.range(0, 3)
                .mapToObj(part -> new SplineProfile(IntStream.range(0, sectionsMm.length / 3)
                        .mapToDouble(section -> sectionsMm[3 * section + part] / 1000)
                        .toArray()))
                .toList();
        return point -> {
            double share = (point.y() - bottomM) / (topM - bottomM);
            double width = profiles.get(0).at(share);
            double front = profiles.get(1).at(share);
            double back = profiles.get(2).at(share);
            double depth = (front + back) / 2;
            double x = point.x() / width;
            double z = (point.z() - (back - front) / 2) / depth + 1e-9;
            double squared = x * x + z * z;
            double radii = Math.sqrt(Scalars.mix(squared, Math.sqrt(x * x * x * x + z * z * z * z), squareness));
            double sideM = (radii - 1) * (width * x * x + depth * z * z) / squared;
            return -smoothMin(-sideM, Math.min(point.y() - bottomM, topM - point.y()), 0.015);
        };
    }

    /** Returns a ring about the y axis, with the two radii of its elliptical path and that of its section. */
    static DistanceField ring(double heightM, double widthMm, double depthMm, double sectionMm) {
        return point -> {
            double radiusM = new Vec2(point.x(), point.z() * widthMm / depthMm).length();
            return new Vec2(radiusM - widthMm / 1000, point.y() - heightM).length() - sectionMm / 1000;
        };
    }

    static DistanceField above(double heightM) {
        return point -> heightM - point.y();
    }

    static DistanceField below(double heightM) {
        return point -> point.y() - heightM;
    }

    static double smoothMin(double first, double second, double blendM) {
        double overlap = Math.max(blendM - Math.abs(first - second), 0);
        return Math.min(first, second) - overlap * overlap / (4 * blendM);
    }

    default DistanceField plus(DistanceField other, double blendMm) {
        return point -> smoothMin(at(point), other.at(point), blendMm / 1000);
    }

    default DistanceField minus(DistanceField other, double blendMm) {
        return point -> -smoothMin(-at(point), other.at(point), blendMm / 1000);
    }

    default DistanceField and(DistanceField other) {
        return point -> Math.max(at(point), other.at(point));
    }

    default DistanceField or(DistanceField other) {
        return point -> Math.min(at(point), other.at(point));
    }

    default DistanceField outside() {
        return point -> -at(point);
    }

    default DistanceField grown(double byMm) {
        return point -> at(point) - byMm / 1000;
    }

    /** Returns the field with its right half mirrored onto the left. The crease between them is rounded. */
    default DistanceField symmetric() {
        return point -> at(new Vec3(Math.sqrt(point.x() * point.x() + 2e-6), point.y(), point.z()));
    }

    /** Returns the field, moved from the origin to a frame. */
    default DistanceField placed(Pose frame) {
        return point -> at(frame.directionToLocal(point.minus(frame.positionM())));
    }
}
