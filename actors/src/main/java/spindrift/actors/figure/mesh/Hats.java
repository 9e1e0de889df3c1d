package spindrift.actors.figure.mesh;

import static spindrift.actors.figure.mesh.DistanceField.above;
import static spindrift.actors.figure.mesh.DistanceField.below;
import static spindrift.actors.figure.mesh.DistanceField.capsule;
import static spindrift.actors.figure.mesh.DistanceField.column;
import static spindrift.actors.figure.mesh.DistanceField.ellipsoid;
import static spindrift.actors.figure.mesh.DistanceField.mm;

import java.util.function.ToDoubleFunction;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds what is worn on the head. Shapes are in {@link Head#FRAME}. */
final class Hats {
    /** The plane of a hat's band, which is higher at the front. */
    private static final Pose BAND = Pose.of(mm(0, 34, -4), 0, 12, 0);

    private static final Rgb RIBBON = new Rgb(0.02, 0.02, 0.028);

    private final FigureMesh mesh;
    private final Rgb colour;
    private final Folds folds;

    private Hats(FigureMesh mesh, Outfit outfit) {
        this.mesh = mesh;
        colour = outfit.hat().colour();
        folds = new Folds(outfit.seed());
    }

    static void addTo(FigureMesh mesh, Outfit outfit) {
        Hats hats = new Hats(mesh, outfit);
        switch (outfit.hat().cut()) {
            case CAP -> hats.addCap();
            case STRAW -> hats.addStrawHat();
            case BANDANA -> hats.addBandana();
            case COCKED -> hats.addCockedHat();
            case NONE -> {}
        }
    }

    /** Adds a knitted cap, whose crown droops to one side. */
    private void addCap() {
        DistanceField solid = Head.SKULL.grown(8).plus(capsule(mm(0, 88, -15), 44, mm(48, 84, -72), 24), 22);
        SurfaceMesh cap = shell(solid)
                .within(above(0).placed(BAND))
                .displaced(point -> 1.4 * folds.wound(point), mesh.cellM(5), 50);
        add(cap, colour);
        add(
                shell(Head.SKULL.grown(14))
                        .within(above(-0.004).placed(BAND))
                        .within(below(0.028).placed(BAND))
                        .hemmed(11),
                colour.times(0.85));
    }

    private void addBandana() {
        DistanceField knot = ellipsoid(mm(0, 14, -110), 17, 14, 14)
                .plus(ellipsoid(Vec3.ZERO, 15, 46, 6).placed(Pose.of(mm(15, -28, -114), 20, 0, -16)), 4)
                .plus(ellipsoid(Vec3.ZERO, 14, 36, 6).placed(Pose.of(mm(-16, -18, -116), -20, 0, 24)), 4);
        SurfaceMesh cloth = shell(Head.SKULL.grown(8)).within(above(-0.004).placed(Pose.of(mm(0, 28, -4), 0, 13, 0)));
        add(
                cloth.displaced(
                                point -> 0.8 * folds.wound(point.plus(Vec3.UP.times(0.3 * point.z()))),
                                mesh.cellM(5),
                                70)
                        .hemmed(6),
                colour);
        add(shell(knot), colour);
    }

    private void addStrawHat() {
        DistanceField crown = column(-0.02, 0.088, 0, 85, 106, 104, 82, 102, 100, 74, 92, 90);
        ToDoubleFunction<Vec3> plaits =
                point -> 0.0005 * StrictMath.sin(420 * (point.flat().length() - point.y()));
        SurfaceMesh top = shell(crown).within(above(0));
        add(top.within(above(0.022)).displaced(plaits, mesh.cellM(5), 250).placed(BAND), colour);
        add(top.within(below(0.027)).raised(2).hemmed(3).placed(BAND), RIBBON);
        DistanceField sheet = point -> point.y() - 0.002 + 0.5 * point.z() * point.z() - 0.35 * point.x() * point.x();
        DistanceField outline = point -> new Vec2(point.x(), 0.9 * point.z()).length() - 0.158;
        SurfaceMesh brim = shell(sheet).within(outline).within(crown.grown(-6).outside());
        add(brim.displaced(plaits, mesh.cellM(5), 250).hemmed(5).placed(BAND), colour);
    }

    /** Adds a hat whose brim is turned up on three sides, and edged with lace. */
    private void addCockedHat() {
        add(shell(ellipsoid(mm(0, 5, 0), 86, 88, 106)).within(above(0)).placed(BAND), colour);
        DistanceField bowl = point -> {
            double corner = cornerness(point);
            double flare = Scalars.mix(0.22, 1.9, corner * corner);
            double outM = new Vec2(point.x(), 0.83 * point.z()).length() - 0.086;
            return (outM - flare * point.y() - 0.012 * Scalars.smoothstep(0, 0.02, point.y()))
                    / Math.sqrt(1 + flare * flare);
        };
        DistanceField rim = point -> point.y() - Scalars.mix(0.088, 0.04, cornerness(point));
        SurfaceMesh brim = shell(bowl).within(above(-0.004)).within(rim);
        add(brim.within(rim.grown(-6)).placed(BAND), colour);
        SurfaceMesh lace = brim.within(rim.grown(-10).outside()).raised(2.5).hemmed(12);
        mesh.add(
                lace.placed(BAND).placed(Head.FRAME),
                Fabric.LEATHER,
                SkinWeights.SKULL,
                point -> UpperGarments.GOLD.times(0.7));
    }

    /** Returns 1 towards a corner of a cocked hat, and 0 between two corners. */
    private static double cornerness(Vec3 point) {
        double halfSine = StrictMath.sin(1.5 * StrictMath.atan2(point.x(), -point.z()));
        return 1.1 - 1.09 * Math.sqrt(halfSine * halfSine + 0.01);
    }

    private SurfaceMesh shell(DistanceField solid) {
        return SurfaceMesh.of(solid, mm(-185, -85, 215), mm(185, 150, -195), mesh.cellM(4.5));
    }

    private void add(SurfaceMesh shell, Rgb dye) {
        mesh.add(shell.placed(Head.FRAME), Fabric.CLOTH, SkinWeights.SKULL, folds.worn(dye));
    }
}
