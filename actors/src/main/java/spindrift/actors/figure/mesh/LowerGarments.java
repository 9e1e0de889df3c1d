package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.above;
import static spindrift.actors.figure.mesh.DistanceField.below;
import static spindrift.actors.figure.mesh.DistanceField.column;
import static spindrift.actors.figure.mesh.DistanceField.mm;

import java.util.function.Function;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds trousers or breeches, with their belt or sash. */
final class LowerGarments {
    private static final Rgb BELT = new Rgb(0.05, 0.026, 0.014);

    private final FigureMesh mesh;
    private final Torso torso;
    private final Outfit outfit;
    private final Folds folds;

    LowerGarments(FigureMesh mesh, Torso torso, Outfit outfit) {
        this.mesh = mesh;
        this.torso = torso;
        this.outfit = outfit;
        folds = new Folds(outfit.seed());
    }

    /** Returns the height at which the leg begins to show. */
    static double hemM(Outfit outfit) {
        return switch (outfit.legwear().cut()) {
            case TROUSERS -> 0.125;
            case ROLLED_TROUSERS -> 0.3;
            case BREECHES -> 0.41;
        };
    }

    void addAll() {
        boolean breeches = outfit.legwear().cut() == Outfit.Legwear.BREECHES;
        DistanceField leg = breeches
                ? column(
                        -0.6, 0.03, 0, 50, 46, 62, 52, 52, 60, 62, 70, 60, 73, 80, 72, 80, 88, 82, 85, 92, 94, 76, 80,
                        92)
                : column(
                        -0.86, 0.03, 0, 68, 76, 80, 70, 76, 82, 71, 76, 84, 73, 80, 82, 77, 86, 82, 82, 90, 86, 87, 94,
                        96, 76, 80, 92);
        DistanceField seat = torso.trunk().grown(4).minus(below(0.85), 60);
        DistanceField solid =
                seat.plus(leg.grown(1.6 * torso.limbMm()).placed(Torso.HIP).symmetric(), 22);
        double hemM = hemM(outfit);
        double cellM = mesh.cellM(9);
        DistanceField length = above(hemM - 0.92).placed(Torso.HIP).symmetric();
        SurfaceMesh cloth = SurfaceMesh.of(solid, mm(-290, 1000 * hemM - 50, 190), mm(290, 1110, -190), cellM)
                .within(length.and(below(Torso.WAIST_M - 0.008)))
                .displaced(point -> (breeches ? 0.7 : 1) * folds.lower(point, hemM), cellM, Folds.SHADE_PER_M);
        Function<Vec3, Rgb> colour = folds.worn(outfit.legwear().colour());
        mesh.add(cloth.hemmed(12), Fabric.CLOTH, SkinWeights.BODY, colour);
        if (outfit.legwear().cut() != Outfit.Legwear.TROUSERS) {
            SurfaceMesh cuffs =
                    cloth.within(length.grown(breeches ? -24 : -50).outside()).raised(breeches ? 3 : 7);
            mesh.add(
                    cuffs.hemmed(10),
                    Fabric.CLOTH,
                    SkinWeights.BODY,
                    point -> colour.apply(point).times(1.15));
        }
        if (!outfit.shod() || outfit.seed() % 5 == 3) {
            addPatch(cloth);
        }
        if (outfit.coat().cut() != Outfit.Coat.FROCK && outfit.coat().cut() != Outfit.Coat.APRON) {
            outfit.sash()
                    .filter(sash -> outfit.coat().cut() == Outfit.Coat.NONE)
                    .ifPresentOrElse(this::addSash, this::addBelt);
        }
    }

    private void addPatch(SurfaceMesh cloth) {
        double middleM = outfit.seed() % 2 == 0 ? 0.135 : -0.135;
        DistanceField square = point -> Math.max(
                Math.abs(point.x() - middleM + 0.15 * (point.y() - 0.54)) - 0.04, Math.abs(point.y() - 0.54) - 0.055);
        Rgb colour = outfit.legwear().colour().mix(new Rgb(0.2, 0.16, 0.11), 0.45);
        mesh.add(
                cloth.within(square.and(Torso.frontHalf())).raised(2).hemmed(3),
                Fabric.CLOTH,
                SkinWeights.BODY,
                folds.worn(colour));
    }

    private void addBelt() {
        DistanceField solid = torso.trunk().grown(9);
        mesh.add(band(solid, 0.02).hemmed(7), Fabric.LEATHER, SkinWeights.BODY, folds.worn(BELT));
        if (outfit.coat().cut() != Outfit.Coat.WAISTCOAT) {
            DistanceField frame = point -> {
                double edgeM = Math.max(Math.abs(point.x()) - 0.021, Math.abs(point.y()) - 0.02);
                return new Vec2(edgeM, point.z()).length() - 0.0048;
            };
            SurfaceMesh buckle = SurfaceMesh.of(frame, mm(-34, -34, 12), mm(34, 34, -12), 0.004)
                    .placed(Pose.of(Torso.frontOf(solid, 0, Torso.WAIST_M), 0, 0, 0));
            mesh.add(buckle, Fabric.BRASS, SkinWeights.BODY, point -> UpperGarments.GOLD.times(0.7));
        }
    }

    private void addSash(Rgb colour) {
        SurfaceMesh sash = band(torso.trunk().grown(15), 0.042).displaced(folds::wound, mesh.cellM(6), 90);
        mesh.add(sash.hemmed(12), Fabric.CLOTH, SkinWeights.BODY, folds.worn(colour));
    }

    private SurfaceMesh band(DistanceField solid, double halfHeightM) {
        return SurfaceMesh.of(solid, mm(-220, 960, 190), mm(220, 1110, -170), mesh.cellM(6))
                .within(point -> point.y() - Torso.WAIST_M - halfHeightM)
                .within(above(Torso.WAIST_M - halfHeightM));
    }
}
