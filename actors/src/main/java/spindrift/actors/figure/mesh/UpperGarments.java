package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.above;
import static spindrift.actors.figure.mesh.DistanceField.below;
import static spindrift.actors.figure.mesh.DistanceField.capsule;
import static spindrift.actors.figure.mesh.DistanceField.column;
import static spindrift.actors.figure.mesh.DistanceField.ellipsoid;
import static spindrift.actors.figure.mesh.DistanceField.mm;
import static spindrift.actors.figure.mesh.DistanceField.ring;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/** Builds what is worn above the waist. Each layer is cut away where the next one hides it. */
final class UpperGarments {
    static final Rgb GOLD = new Rgb(0.72, 0.48, 0.15);

    private static final Rgb FACINGS = new Rgb(0.68, 0.62, 0.48);
    private static final Rgb BLOOD = new Rgb(0.16, 0.035, 0.02);
    private static final double CELL_MM = 8.5;
    private static final double CUFF_M = 0.535;
    private static final double ROLLED_CUFF_M = 0.31;

    /** How far one layer goes on under the next. */
    private static final double OVERLAP_MM = 22;

    private final FigureMesh mesh;
    private final Torso torso;
    private final Outfit outfit;
    private final Folds folds;
    private final double cellM;

    UpperGarments(FigureMesh mesh, Torso torso, Outfit outfit) {
        this.mesh = mesh;
        this.torso = torso;
        this.outfit = outfit;
        folds = new Folds(outfit.seed());
        cellM = mesh.cellM(CELL_MM);
    }

    /** Returns the distance down the arm at which the skin begins to show. */
    static double cuffM(Outfit outfit) {
        boolean rolled = outfit.shirt().cut() == Outfit.Shirt.ROLLED_SLEEVES
                && outfit.coat().cut() != Outfit.Coat.JACKET;
        return rolled ? ROLLED_CUFF_M : CUFF_M;
    }

    void addAll() {
        Rgb colour = outfit.coat().colour();
        DistanceField covered =
                switch (outfit.coat().cut()) {
                    case NONE -> point -> 1;
                    case WAISTCOAT -> addWaistcoat(colour, outfit.seed() % 2 == 1, point -> 1);
                    case APRON -> addWaistcoat(colour, false, addApron());
                    case JACKET -> addJacket();
                    case FROCK -> {
                        DistanceField coat = addFrockCoat();
                        yield addWaistcoat(FACINGS, false, coat).or(coat);
                    }
                };
        addShirt(covered);
        outfit.neckerchief().ifPresent(this::addNeckerchief);
    }

    private void addShirt(DistanceField covered) {
        boolean jersey = outfit.shirt().cut() == Outfit.Shirt.JERSEY;
        double slackM = jersey ? 0.01 : 0.018;
        DoubleUnaryOperator free = distanceM -> Scalars.smoothstep(-0.01, 0.05, distanceM);
        DistanceField body = point -> torso.trunk().at(point)
                - slackM
                        * Scalars.smoothstep(1.045, 1.1, point.y())
                        * Scalars.smoothstep(1.42, 1.12, point.y())
                        * (outfit.coat().cut() == Outfit.Coat.NONE ? 1 : 0);
        SurfaceMesh shirt = shell(body.plus(torso.sleeves(jersey ? 6 : 12, 31), 18), 1.043)
                .within(covered.grown(-OVERLAP_MM).outside())
                .within(Torso.neckline(jersey ? 1.5 : 1.37, 0.42)
                        .or(Torso.armsBeyond(cuffM(outfit)))
                        .outside())
                .displaced(
                        point -> (jersey ? 0.8 : 1)
                                * folds.upper(point)
                                * free.applyAsDouble(Math.min(
                                        covered.at(point), point.y() - 1.04 + Math.max(Math.abs(point.x()) - 0.25, 0))),
                        cellM,
                        Folds.SHADE_PER_M);
        Function<Vec3, Rgb> colour = folds.worn(outfit.shirt().colour());
        if (jersey) {
            DistanceField seam = point -> 0.165
                    + 0.16 * Math.max(1.44 - point.y(), 0)
                    + 0.3 * Math.max(1.29 - point.y(), 0)
                    - Math.abs(point.x());
            mesh.add(shirt.within(seam.grown(-8).outside()).hemmed(6), Fabric.STRIPED, SkinWeights.BODY, colour);
            for (BodySide side : BodySide.values()) {
                SurfaceMesh sleeve = shirt.within(seam.and(point -> -side.sign() * point.x()));
                mesh.add(
                        sleeve.raised(1.5).hemmed(6),
                        Fabric.STRIPED,
                        SkinWeights.BODY,
                        colour,
                        FigureBone.UPPER_ARM.rest(side));
            }
            addCloth(
                    small(ring(-0.004, 64, 68, 7), 100).placed(Torso.COLLAR),
                    outfit.shirt().colour().times(0.8));
        } else {
            mesh.add(shirt.hemmed(7), Fabric.CLOTH, SkinWeights.BODY, colour);
            addCloth(collar(0, 0.028), outfit.shirt().colour());
        }
        if (cuffM(outfit) == ROLLED_CUFF_M) {
            DistanceField roll = ring(0.012, 47 + torso.limbMm(), 51 + torso.limbMm(), 14)
                    .plus(ring(-0.008, 44 + torso.limbMm(), 48 + torso.limbMm(), 13), 5);
            SurfaceMesh cuff = small(roll, 80)
                    .displaced(folds::wound, mesh.cellM(5), Folds.SHADE_PER_M)
                    .placed(downArm(ROLLED_CUFF_M));
            mesh.addPair(cuff, Fabric.CLOTH, SkinWeights.BODY, colour);
        }
    }

    /** Adds a waistcoat, and returns the region that it covers. */
    private DistanceField addWaistcoat(Rgb colour, boolean open, DistanceField covered) {
        DistanceField solid = torso.trunk().grown(10).plus(waistband(15), 10);
        DistanceField armholes = ellipsoid(mm(245, 1350, -8), 122, 160, 190)
                .or(point -> 0.225 - point.x())
                .symmetric();
        DistanceField hem = point ->
                0.995 - 0.035 * Folds.near(Math.abs(point.x()), 0.04, 0.12) * (point.z() < 0 ? 1 : 0) - point.y();
        DistanceField region = hem.and(armholes.or(
                        Torso.neckline(open ? 0.6 : 1.27, open ? 0.075 : 0.36).grown(6))
                .outside());
        SurfaceMesh cloth = shell(solid, 0.93)
                .within(region)
                .displaced(point -> 0.35 * folds.upper(point), cellM, Folds.SHADE_PER_M);
        addCloth(cloth.within(covered.grown(-OVERLAP_MM).outside()).hemmed(10), colour);
        if (!open) {
            addCloth(
                    cloth.within(point -> Math.max(Math.abs(point.x() - 0.003) - 0.011, point.z()))
                            .raised(2)
                            .hemmed(4),
                    colour.times(0.9));
        }
        for (int button = 0; button < 6; button++) {
            Vec3 atM = Torso.frontOf(solid, open ? 0.062 + 0.003 * button : 0.003, 1.02 + 0.045 * button);
            if (covered.at(atM) > 0) {
                addButton(atM, 7);
            }
        }
        return region;
    }

    private DistanceField addJacket() {
        DistanceField body = torso.trunk().grown(13).plus(waistband(20), 20);
        DistanceField opening = front(point -> 0.045 + 0.1 * Math.abs(point.y() - 1.25));
        DistanceField region =
                above(0.97).and(opening.or(Torso.armsBeyond(0.515)).outside());
        SurfaceMesh cloth = coatShell(body, region, 0.94);
        Rgb colour = outfit.coat().colour();
        addCloth(cloth.hemmed(13), colour);
        DistanceField lapels = front(point -> 0.05 + 0.36 * (point.y() - 1.24)).and(below(1.44));
        addCloth(cloth.within(lapels).raised(5).hemmed(6), colour.times(1.25));
        addCloth(collar(11, 0.03), colour);
        addCoatButtons(body, 0.083, 1.01, 5);
        return region;
    }

    private DistanceField addFrockCoat() {
        DistanceField skirts = column(0.45, 1.08, 0.3, 250, 125, 190, 228, 120, 170, 198, 112, 146, 150, 95, 90)
                .grown(10 + 3 * torso.limbMm());
        DistanceField body = torso.trunk().grown(17).plus(skirts, 25);
        DistanceField opening =
                front(point -> 0.04 + 0.16 * Math.abs(point.y() - 1.3) + 0.3 * Math.max(1.05 - point.y(), 0));
        DistanceField vent = point -> Math.abs(point.x()) - 0.03 * (0.9 - point.y());
        DistanceField region =
                above(0.52).and(opening.or(vent).or(Torso.armsBeyond(0.515)).outside());
        SurfaceMesh cloth = coatShell(body, region, 0.5);
        Rgb colour = outfit.coat().colour();
        mesh.add(
                cloth.hemmed(12),
                Fabric.CLOTH,
                SkinWeights.SKIRT,
                point -> folds.worn(colour).apply(point).mix(colour, 0.5));
        DistanceField lapels =
                opening.grown(48).and(above(1.06)).and(below(1.45)).and(Torso.frontHalf());
        DistanceField cuffs = Torso.armsBeyond(0.44);
        DistanceField pockets =
                point -> Math.max(Math.abs(point.y() - 0.93) - 0.028, Math.abs(point.z() + 0.005) - 0.07);
        DistanceField facings = lapels.or(cuffs);
        mesh.add(
                cloth.within(facings.grown(-7)).raised(6).hemmed(4), Fabric.CLOTH, SkinWeights.SKIRT, point -> FACINGS);
        mesh.add(cloth.within(pockets).raised(5).hemmed(5), Fabric.CLOTH, SkinWeights.SKIRT, point -> colour);
        DistanceField lace = facings.or(pockets.grown(7)).or(opening.grown(11).and(below(1.1)));
        mesh.add(cloth.within(lace).raised(3).hemmed(5), Fabric.LEATHER, SkinWeights.SKIRT, point -> GOLD.times(0.7));
        addCloth(collar(13, 0.045), colour);
        addCoatButtons(body.grown(6), 0.085, 1.11, 6);
        addEpaulettes();
        return region;
    }

    private void addEpaulettes() {
        Pose frame = Pose.of(mm(160, 1492 + torso.limbMm(), -15), 0, 0, 12);
        DistanceField board = ellipsoid(mm(-25, 0, 0), 62, 8, 26).plus(ellipsoid(mm(22, 0, 0), 40, 11, 46), 8);
        for (int cord = 0; cord < 11; cord++) {
            Vec2 out = Vec2.ofBearing(18 * cord);
            Vec3 topM = mm(24 + 38 * out.x(), -4, 45 * out.z());
            board = board.or(capsule(topM, 5, topM.plus(mm(24 * out.x(), -44, 16 * out.z())), 5));
        }
        mesh.addPair(small(board, 100).placed(frame), Fabric.LEATHER, SkinWeights.BODY, point -> GOLD.times(0.75));
    }

    private DistanceField addApron() {
        DistanceField skirt = column(0.45, 1.08, 0.6, 245, 135, 100, 225, 128, 100, 195, 120, 100, 150, 100, 80)
                .grown(8 + 4 * torso.limbMm());
        DistanceField solid = torso.trunk().grown(19).plus(skirt, 25);
        DistanceField outline = point -> Math.abs(point.x()) - 0.095 - 0.2 * Scalars.smoothstep(1.25, 0.95, point.y());
        DistanceField panel = outline.and(above(0.53)).and(below(1.35)).and(point -> point.z() + 0.02);
        DistanceField straps = point -> Math.min(
                Math.abs(point.y() - 1.06) - 0.01,
                Math.max(
                        Math.abs(new Vec2(point.x(), Math.max(point.z() - 0.015, 0)).length() - 0.085) - 0.01,
                        1.33 - point.y()));
        SurfaceMesh cloth =
                shell(solid, 0.5).within(panel.or(straps)).displaced(folds::skirt, cellM, Folds.SHADE_PER_M / 2);
        Function<Vec3, Rgb> linen = folds.worn(FACINGS.times(0.85));
        mesh.add(cloth.hemmed(6), Fabric.CLOTH, SkinWeights.SKIRT, point -> {
            double stain = Noise.gradient(5, 14 * point.x() + 9, 8 * point.y(), 0.5)
                    + 0.5 * Noise.gradient(6, 45 * point.x() + 20, 35 * point.y(), 0.5);
            return linen.apply(point)
                    .mix(BLOOD, 0.8 * Scalars.smoothstep(0.15, 0.6, stain) * Folds.near(point.y(), 0.95, 0.45));
        });
        return panel;
    }

    private void addNeckerchief(Rgb colour) {
        Vec3 knotM = Torso.frontOf(torso.trunk(), 0, 1.425).plus(mm(0, 0, 13));
        DistanceField band = ring(0.004, 62, 66, 13).placed(Torso.COLLAR);
        DistanceField ends = ellipsoid(knotM, 17, 16, 14)
                .plus(capsule(mm(48, 1478, 26), 12, knotM, 9).symmetric(), 6);
        for (BodySide side : BodySide.values()) {
            Vec3 middleM = Torso.frontOf(torso.trunk(), 0.017 * side.sign(), 1.37 + 0.008 * side.sign())
                    .plus(mm(0, 0, 19));
            ends = ends.plus(
                    ellipsoid(Vec3.ZERO, 17, 54, 7).placed(Pose.of(middleM, 15 * side.sign(), 18, -14 * side.sign())),
                    4);
        }
        SurfaceMesh cloth = SurfaceMesh.of(band.plus(ends, 6), mm(-95, 1290, 175), mm(95, 1560, -110), mesh.cellM(4.5));
        addCloth(cloth.displaced(folds::wound, mesh.cellM(4.5), 60), colour);
    }

    private SurfaceMesh coatShell(DistanceField body, DistanceField region, double bottomM) {
        return shell(body.plus(torso.sleeves(3, 35).grown(9), 14), bottomM)
                .within(region)
                .displaced(
                        point -> 0.6 * folds.upper(point) * Scalars.smoothstep(0.85, 1, point.y()) + folds.skirt(point),
                        cellM,
                        Folds.SHADE_PER_M);
    }

    /** Returns a collar that stands round the neck, and is open at the front. */
    private SurfaceMesh collar(double clearanceMm, double heightM) {
        DistanceField cone =
                column(-0.06, 0.08, 0, 86, 96, 84, 66, 70, 68, 66, 70, 72).grown(clearanceMm);
        DistanceField gap =
                point -> Math.abs(point.x()) + 0.55 * point.z() + 0.006 - 1.2 * clearanceMm / 1000 - 0.3 * point.y();
        return small(cone, 125)
                .within(above(-0.028).and(below(heightM)).and(gap.outside()))
                .hemmed(5)
                .placed(Torso.COLLAR);
    }

    /** Returns the space that a belt takes, which a coat must clear. */
    private DistanceField waistband(double thicknessMm) {
        return torso.trunk().grown(thicknessMm).minus(above(1.07), 30);
    }

    /** Returns a coat's opening: the neck, and a strip of the front whose half width varies. */
    private static DistanceField front(ToDoubleFunction<Vec3> halfWidthM) {
        DistanceField strip = point -> Math.abs(point.x()) - halfWidthM.applyAsDouble(point);
        return strip.and(Torso.frontHalf()).or(Torso.neckline(1.5, 1).grown(10));
    }

    private void addCoatButtons(DistanceField solid, double rightM, double lowestM, int count) {
        for (int button = 0; button < 2 * count; button++) {
            int row = button / 2;
            addButton(Torso.frontOf(solid, button % 2 == 0 ? rightM : -rightM, lowestM + 0.055 * row), 9);
        }
    }

    private void addButton(Vec3 atM, double radiusMm) {
        SurfaceMesh button =
                SurfaceMesh.of(ellipsoid(Vec3.ZERO, radiusMm, radiusMm, 5), mm(-14, -14, 14), mm(14, 14, -14), 0.004);
        mesh.add(button.placed(Pose.of(atM.plus(mm(0, 0, 3)), 0, 0, 0)), Fabric.BRASS, SkinWeights.BODY, point -> GOLD);
    }

    private void addCloth(SurfaceMesh shell, Rgb colour) {
        mesh.add(shell, Fabric.CLOTH, SkinWeights.BODY, folds.worn(colour));
    }

    private SurfaceMesh shell(DistanceField solid, double bottomM) {
        return SurfaceMesh.of(solid, mm(-620, 1000 * Math.min(bottomM, 0.93), 200), mm(620, 1560, -240), cellM)
                .within(above(bottomM).or(Torso.armsBeyond(0.3)));
    }

    private SurfaceMesh small(DistanceField solid, double reachMm) {
        return SurfaceMesh.of(solid, mm(-reachMm, -70, reachMm), mm(reachMm, 70, -reachMm), mesh.cellM(4.5));
    }

    private static Pose downArm(double alongM) {
        return Torso.SHOULDER.poseToWorld(Pose.of(new Vec3(0, -alongM, 0), 0, 0, 0));
    }
}
