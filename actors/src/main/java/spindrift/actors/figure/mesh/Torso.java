package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.below;
import static spindrift.actors.figure.mesh.DistanceField.capsule;
import static spindrift.actors.figure.mesh.DistanceField.column;
import static spindrift.actors.figure.mesh.DistanceField.ellipsoid;
import static spindrift.actors.figure.mesh.DistanceField.mm;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** The shapes of a body that its clothes are fitted to. */
final class Torso {
    static final Pose SHOULDER = FigureBone.UPPER_ARM.rest(BodySide.RIGHT);
    static final Pose HIP = FigureBone.THIGH.rest(BodySide.RIGHT);
    static final double WAIST_M = 1.035;

    /** The frame of a collar, which is lower at the front. */
    static final Pose COLLAR = Pose.of(mm(0, 1492, -16), 0, -22, 0);

    private final Physique physique;
    private final DistanceField trunk;

    Torso(Physique physique) {
        this.physique = physique;
        double fat = 11 * physique.weight();
        double belly = fat + 16 * Math.max(physique.weight(), 0);
        double broad = 8 * physique.shoulders();
        DistanceField ribs = column(
                0.84,
                1.485,
                0.35,
                160 + fat,
                80 + fat,
                100 + fat,
                172 + fat,
                96 + fat,
                120 + fat,
                160 + fat,
                100 + belly,
                104 + fat,
                148 + 1.3 * fat,
                102 + belly,
                88 + fat,
                151 + fat,
                106 + belly,
                92 + fat,
                158 + fat / 2 + broad / 2,
                114 + fat,
                104 + fat,
                160 + broad,
                112 + fat,
                115 + fat / 2,
                152 + broad,
                82 + fat / 2,
                112,
                66,
                26,
                76);
        trunk = ribs.plus(
                capsule(mm(35, 1468, -32), 40, mm(158 + broad, 1426, -15), 43).symmetric(), 26);
    }

    DistanceField trunk() {
        return trunk;
    }

    /** Returns how much thicker the limbs are than the standard ones. */
    double limbMm() {
        return 3.5 * physique.weight() + 1.5 * physique.shoulders();
    }

    /** Returns both sleeves. {@code fullnessMm} is the slack at the elbow, and {@code cuffMm} the radius at the wrist. */
    DistanceField sleeves(double fullnessMm, double cuffMm) {
        double[] radii = {
            cuffMm,
            cuffMm,
            36 + fullnessMm,
            43 + fullnessMm,
            46 + fullnessMm,
            45 + fullnessMm,
            46 + 0.9 * fullnessMm,
            47 + 0.6 * fullnessMm,
            47 + 0.25 * fullnessMm,
            43
        };
        double[] sections = Arrays.stream(radii)
                .flatMap(radius -> DoubleStream.of(0.95 * radius, 1.05 * radius, 1.05 * radius))
                .toArray();
        return column(-0.58, 0, 0, sections)
                .plus(ellipsoid(mm(-2, -10, 0), 44, 48, 51), 6)
                .grown(limbMm())
                .placed(SHOULDER)
                .symmetric();
    }

    static DistanceField frontHalf() {
        return Vec3::z;
    }

    /** Returns the region beyond a distance down either arm. */
    static DistanceField armsBeyond(double alongM) {
        DistanceField outboard = point -> -point.x() - 0.11;
        return below(-alongM).and(outboard).placed(SHOULDER).symmetric();
    }

    /** Returns the opening for the neck, with a V down to a height. {@code spread} is the V's half width over its depth. */
    static DistanceField neckline(double bottomM, double spread) {
        DistanceField vee = point -> Math.max(
                Math.max(Math.abs(point.x()) - spread * (point.y() - bottomM), Math.abs(point.x()) - 0.066),
                point.z() - 0.01);
        return capsule(mm(0, 1510, -14), 66, mm(0, 1700, 20), 66).or(vee);
    }

    /** Returns the point of a solid's front at a height and a distance to the right. */
    static Vec3 frontOf(DistanceField solid, double rightM, double heightM) {
        Vec3 point = new Vec3(rightM, heightM, -0.22);
        for (int step = 0; step < 12; step++) {
            point = point.plus(new Vec3(0, 0, 0.7 * solid.at(point)));
        }
        return point;
    }
}
