package spindrift.actors.figure.mesh;

import java.util.function.Function;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/** The folds and the wear of cloth, as functions of a position at rest. Heights are in metres. */
record Folds(int seed) {
    /** How much paler a ridge is, for each metre of its height. */
    static final double SHADE_PER_M = 36;

    private static final Rgb DIRT = new Rgb(0.1, 0.075, 0.05);
    private static final Rgb SALT = new Rgb(0.42, 0.4, 0.36);

    /** Returns the folds of a shirt or a coat: gathers at the waist, drags from the armpits, and rings at the elbows. */
    double upper(Vec3 pointM) {
        Vec3 right = new Vec3(Math.abs(pointM.x()), pointM.y(), pointM.z());
        Vec3 arm = Torso.SHOULDER.directionToLocal(right.minus(Torso.SHOULDER.positionM()));
        double onArm = Scalars.smoothstep(-0.02, 0.08, -arm.y()) * Scalars.smoothstep(-0.125, -0.085, arm.x());
        int salt = pointM.x() < 0 ? 1 : 2;
        double heightM = 0;
        if (onArm > 0) {
            heightM +=
                    onArm * limb(salt, arm, 0.35 + 0.65 * near(arm.y(), -0.3, 0.13) + 0.5 * near(arm.y(), -0.5, 0.08));
        }
        if (onArm < 1) {
            double slantM = pointM.x() * (1 - 1.1 * (pointM.y() - 1.05));
            double gathers = ridge(3, 19 * slantM, 3.2 * pointM.y(), 13 * pointM.z());
            double drags = ridge(4, 7 * pointM.x(), 13 * (pointM.y() - 0.9 * right.x()), 6 * pointM.z());
            heightM += (1 - onArm)
                    * (0.0065 * gathers * Scalars.smoothstep(1.5, 1.08, pointM.y())
                            + 0.0042
                                    * drags
                                    * Scalars.smoothstep(0.03, 0.16, right.x())
                                    * Scalars.smoothstep(1.47, 1.36, pointM.y()));
        }
        return heightM;
    }

    /** Returns the folds of trousers, which bunch at the hips, the knees and the hems. */
    double lower(Vec3 pointM, double hemM) {
        double y = pointM.y();
        double bunching =
                0.12 + 0.6 * near(y, 0.48, 0.13) + 0.7 * near(y, 0.85, 0.12) + 0.6 * near(y, hemM + 0.05, 0.1);
        double liftM = 0.5 * Math.abs(pointM.x()) * Scalars.smoothstep(0.6, 0.85, y);
        return 1.15
                * limb(5, new Vec3(pointM.x(), y - liftM, pointM.z()), bunching)
                * Scalars.smoothstep(1.03, 0.93, y);
    }

    /** Returns the long folds of cloth that hangs from the waist. */
    double skirt(Vec3 pointM) {
        return 0.011
                * Scalars.smoothstep(1.1, 0.6, pointM.y())
                * ridge(6, 13 * pointM.x(), 1.1 * pointM.y(), 13 * pointM.z());
    }

    /** Returns the fine folds of cloth that is wound round the y axis. */
    double wound(Vec3 pointM) {
        return 0.0022 * ridge(7, 11 * pointM.x(), 52 * (pointM.y() + 0.15 * pointM.x()), 11 * pointM.z());
    }

    /** Returns a dye's colour at each point, faded by the sun on the shoulders and stained at the knees and hems. */
    Function<Vec3, Rgb> worn(Rgb dye) {
        return point -> {
            double patch = noise(8, 7 * point.x(), 5 * point.y(), 7 * point.z());
            double spots = noise(9, 23 * point.x(), 17 * point.y(), 23 * point.z());
            double rubbed = near(point.y(), 0.5, 0.14) + near(point.y(), 0.12, 0.2) + 0.6 * near(point.y(), 0.95, 0.2);
            double dirt = Scalars.smoothstep(-0.2, 1.1, patch + 0.5 * spots + 0.45 * rubbed);
            double faded = Scalars.smoothstep(-0.2, 1.4, 0.5 * near(point.y(), 1.47, 0.2) - patch);
            return dye.mix(SALT, 0.07 * faded).mix(DIRT.mix(dye, 0.25), 0.6 * dirt);
        };
    }

    /** Returns the folds of a tube along y: long ones where it hangs, and crossed rings where it bunches. */
    private double limb(int salt, Vec3 point, double bunching) {
        double hanging = ridge(salt, 17 * (point.x() + 0.12 * point.y()), 2.6 * point.y(), 17 * point.z());
        double rings =
                ridge(salt + 10, 7 * point.x(), 16 * (point.y() + 0.4 * point.z() - 0.25 * point.x()), 7 * point.z());
        return 0.005 * (1.1 - 0.6 * bunching) * hanging + 0.0062 * bunching * rings;
    }

    /** Returns noise from about -1 to 1, with narrow ridges and wide hollows. */
    private double ridge(int salt, double x, double y, double z) {
        double value = noise(salt, x, y, z);
        return 2.5 / (1 + 7 * value * value) - 1.7;
    }

    private double noise(int salt, double x, double y, double z) {
        return Noise.gradient(31 * seed + salt, x + 40.3, y + 40.6, z + 40.4);
    }

    /** Returns 1 at a place, falling to 0 at a distance from it. */
    static double near(double value, double place, double reach) {
        return Scalars.smoothstep(reach, 0, Math.abs(value - place));
    }
}
