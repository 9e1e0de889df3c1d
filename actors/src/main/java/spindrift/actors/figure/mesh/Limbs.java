package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.above;
import static spindrift.actors.figure.mesh.DistanceField.below;
import static spindrift.actors.figure.mesh.DistanceField.capsule;
import static spindrift.actors.figure.mesh.DistanceField.column;
import static spindrift.actors.figure.mesh.DistanceField.ellipsoid;
import static spindrift.actors.figure.mesh.DistanceField.mm;

import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/** Builds the forearms, hands, calves and feet, with stockings and shoes. */
final class Limbs {
    /** The right thumb, in the hand's frame. */
    static final DistanceField THUMB = capsule(mm(-9, -26, 18), 17, mm(-19, -60, 46), 12.5)
            .plus(capsule(mm(-19, -60, 46), 12, mm(-27, -88, 60), 10.5), 3)
            .plus(capsule(mm(-27, -88, 60), 10.5, mm(-30, -110, 66), 9), 3);

    private static final Pose WRIST = FigureBone.HAND.rest(BodySide.RIGHT);
    private static final Pose ANKLE = FigureBone.FOOT.rest(BodySide.RIGHT);
    private static final Pose SOLE = Pose.of(ANKLE.positionM().flat().atHeight(0), 0, 0, 0);
    private static final Rgb SHOE = new Rgb(0.022, 0.016, 0.012);
    private static final Rgb STOCKING = new Rgb(0.62, 0.59, 0.52);
    private static final Rgb FLUSH = new Rgb(1, 0.8, 0.76);

    private Limbs() {}

    static void addTo(FigureMesh mesh, Physique physique, Outfit outfit) {
        double bareMm = 1000 * (FigureBone.UPPER_ARM_M + FigureBone.FOREARM_M - UpperGarments.cuffM(outfit)) + 25;
        SurfaceMesh arm =
                SurfaceMesh.of(arm(physique), mm(-60, -200, 90), mm(60, bareMm, -60), Math.min(mesh.cellM(3.6), 0.008));
        mesh.addPair(arm.placed(WRIST), Fabric.SKIN, SkinWeights.ARM, point -> {
            double alongM = WRIST.up().dot(WRIST.positionM().minus(point));
            double knuckles = Math.max(Folds.near(alongM, 0.092, 0.025), Folds.near(alongM, 0.14, 0.04));
            return weathered(physique, point).times(Rgb.WHITE.mix(FLUSH, 0.3 + 0.6 * knuckles));
        });
        DistanceField calf = column(
                        -0.86, -0.4, 0, 28, 32, 34, 27, 29, 31, 33, 33, 38, 45, 40, 56, 54, 44, 68, 48, 45, 56, 48, 52,
                        48)
                .grown(2 * physique.weight())
                .placed(Torso.HIP);
        DistanceField leg = calf.plus(foot(!outfit.shod()).placed(SOLE), 22).minus(below(0), 4);
        SurfaceMesh shell = legShell(leg, LowerGarments.hemM(outfit) + 0.06, mesh.cellM(outfit.shod() ? 7 : 4.8));
        if (!outfit.shod()) {
            mesh.addPair(
                    shell,
                    Fabric.SKIN,
                    SkinWeights.BODY,
                    point -> weathered(physique, point)
                            .times(Scalars.mix(0.55, 1, Scalars.smoothstep(0, 0.07, point.y()))));
            return;
        }
        Rgb stocking = STOCKING.times(outfit.coat().cut() == Outfit.Coat.FROCK ? 1.15 : 0.45);
        mesh.addPair(
                shell.within(above(0.055)), Fabric.CLOTH, SkinWeights.BODY, new Folds(outfit.seed()).worn(stocking));
        addShoes(mesh, leg);
    }

    private static Rgb weathered(Physique physique, Vec3 point) {
        return physique.skin()
                .times(0.92
                        + 0.16 * Noise.gradient(physique.seed(), 40 * point.x(), 40 * point.y(), 40 * point.z() + 9));
    }

    /** Returns the right forearm and hand, in the hand's frame. */
    private static DistanceField arm(Physique physique) {
        DistanceField forearm = column(
                        -0.02, 0.3, 0, 18, 28, 28, 19, 27, 27, 25, 31, 31, 33, 39, 37, 39, 45, 42, 39, 43, 43, 39, 42,
                        42)
                .grown(1.2 * physique.weight());
        DistanceField hand = column(-0.098, 0, 0.6, 12, 41, 40, 14, 42, 43, 17, 35, 39, 18, 28, 28)
                .plus(ellipsoid(mm(-10, -45, -24), 13, 36, 16), 8);
        double[] lengthsMm = {76, 84, 78, 60};
        DistanceField fingers = point -> 1;
        for (int finger = 0; finger < lengthsMm.length; finger++) {
            double acrossMm = 31 - 20.6 * finger;
            double radiusMm = finger == 3 ? 8.8 : 10;
            Vec3 knuckleM = mm(2, finger == 3 ? -85 : -91, acrossMm);
            fingers = fingers.or(
                    capsule(knuckleM, radiusMm + 1.5, mm(0, -90 - lengthsMm[finger], 1.08 * acrossMm), radiusMm - 2));
        }
        return forearm.plus(hand, 14).plus(fingers, 6).plus(THUMB, 9);
    }

    /** Returns the right foot, with the origin on the ground under its ankle. */
    private static DistanceField foot(boolean withToes) {
        DistanceField foot = ellipsoid(mm(0, 30, -24), 31, 36, 38)
                .plus(capsule(mm(-2, 58, 8), 30, mm(-8, 20, 122), 20), 20)
                .plus(capsule(mm(10, 18, -10), 20, mm(29, 13, 112), 15), 18)
                .plus(capsule(mm(-25, 16, 132), 18, mm(27, 12, 118), 14), 14)
                .plus(capsule(mm(-21, 84, 2), 12, mm(21, 76, -4), 12), 8);
        DistanceField toes = withToes
                ? capsule(mm(-26, 14, 145), 14, mm(-27, 12, 184), 13)
                : capsule(mm(-14, 14, 172), 18, mm(14, 12, 160), 16);
        for (int toe = 0; withToes && toe < 4; toe++) {
            double acrossMm = -4 + 14 * toe;
            toes = toes.or(capsule(mm(acrossMm - 2, 14, 135 - 5 * toe), 9, mm(acrossMm, 8, 185 - 10 * toe), 7.8));
        }
        return foot.plus(toes, withToes ? 6 : 25);
    }

    private static void addShoes(FigureMesh mesh, DistanceField leg) {
        DistanceField arch = ellipsoid(mm(0, -4, 42), 90, 17, 36).placed(SOLE);
        DistanceField last = leg.grown(5);
        DistanceField sole =
                point -> Math.max(last.at(new Vec3(point.x(), 0.018, point.z())) - 0.003, point.y() - 0.012);
        DistanceField solid = last.plus(sole, 3).minus(below(0), 2).minus(arch, 3);
        DistanceField top = point -> point.y() - 0.072 - 0.03 * Scalars.smoothstep(-0.015, -0.05, point.z());
        SurfaceMesh shoe = legShell(solid, 0.13, mesh.cellM(5.5)).within(top);
        mesh.addPair(
                shoe.hemmed(5), Fabric.LEATHER, SkinWeights.BODY, point -> SHOE.times(point.y() < 0.013 ? 2.2 : 1));
        DistanceField plate =
                point -> Math.max(Math.abs(point.x() + 0.003) - 0.02, Math.abs(point.z() + 0.078) - 0.014);
        SurfaceMesh buckle = shoe.within(
                plate.and(plate.grown(-7).outside()).and(above(0.04)).placed(SOLE));
        mesh.addPair(
                buckle.raised(2.5).hemmed(3), Fabric.BRASS, SkinWeights.BODY, point -> UpperGarments.GOLD.times(0.8));
    }

    private static SurfaceMesh legShell(DistanceField solid, double topM, double cellM) {
        return SurfaceMesh.of(solid, mm(60, -19, 225), mm(260, 1000 * topM, -100), cellM);
    }
}
