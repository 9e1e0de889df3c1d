package spindrift.actors.brig;

import java.util.List;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds what stands on the brig's deck. */
final class BrigFittings {
    private static final double BINNACLE_M = 9;

    private static final double BOAT_M = -2.5;
    private static final double BOAT_HALF_LENGTH_M = 2.45;

    private BrigFittings() {}

    static void build(PartBuilder parts, BrigPaints paints, BrigPorts ports) {
        grating(onDeck(parts, -9.9), 1.2, 1.2);
        grating(onDeck(parts, 0.7), 1.2, 1.1);
        grating(onDeck(parts, 5.65), 1.4, 1.4);
        capstan(onDeck(parts, BrigDeck.CAPSTAN_M));

        binnacle(onDeck(parts, BINNACLE_M));
        pump(onDeck(parts, Mast.MAIN.zM + 1.25).paired().at(0.4, 0, 0));
        boat(onDeck(parts, BOAT_M), paints);
        for (Mast mast : Mast.values()) {
            fifeRail(onDeck(parts, mast.zM));
            pinRail(parts.paired(), mast.zM + 0.3, ports);
        }
        onDeck(parts, -5.5)
                .in(Paint.IRON)
                .lathe(0.26, 0, 0.24, 0.12, 0.13, 0.16, 0.13, 1.15)
                .tube(
                        Shapes.curve(
                                4,
                                bend -> new Vec3(
                                        0,
                                        1.12 + 0.26 * StrictMath.sin(1.6 * bend),
                                        0.26 * StrictMath.cos(1.6 * bend) - 0.26)),
                        0.135);
        PartBuilder bitts = onDeck(parts, -11.3).in(BrigPaints.RED);
        bitts.box(0, 0.75, 0.2, 1.5, 0.2, 0.18)
                .paired()
                .box(0.42, 0.62, 0, 0.24, 1.3, 0.24)
                .box(0.42, 1.3, 0, 0.3, 0.1, 0.3);
        Fittings.coil(parts.paired().at(BrigLines.deck(1.75, -11.1)), 0.34);
        Fittings.coil(parts.at(BrigLines.deck(-1.7, 14.5)), 0.25);
        Fittings.barrel(parts.at(BrigLines.deck(0.55, -13.1)).scaled(0.85));
        Fittings.barrel(parts.at(BrigLines.deck(1.45, 11.4)).scaled(0.8));
    }

    private static PartBuilder onDeck(PartBuilder parts, double zM) {
        return parts.at(BrigLines.deck(0, zM));
    }

    /** Adds a hatch: a grating in a coaming, over the dark hold, with a rack of shot at each side. */
    private static void grating(PartBuilder deck, double widthM, double lengthM) {
        double x = widthM / 2;
        double z = lengthM / 2;
        deck.in(BrigPaints.BLACK.times(0.2)).box(0, 0.05, 0, widthM, 0.16, lengthM);
        deck.in(BrigPaints.OAK.times(0.6))
                .box(0, 0.08, z, widthM, 0.28, 0.11)
                .box(0, 0.08, -z, widthM, 0.28, 0.11)
                .paired()
                .box(x, 0.08, 0, 0.11, 0.28, lengthM + 0.11);
        PartBuilder slats = deck.in(Paint.DEAL.times(1.4));
        for (double atM = 0.12 - x; atM < x - 0.08; atM += 0.125) {
            slats.bar(List.of(new Vec3(atM, 0.19, -z), new Vec3(atM, 0.19, z)), 0.055, 0.04);
        }
        for (double atM = 0.12 - z; atM < z - 0.08; atM += 0.125) {
            slats.bar(List.of(new Vec3(-x, 0.187, atM), new Vec3(x, 0.187, atM)), 0.055, 0.04);
        }
        for (double atM = 0.15 - x; atM < x - 0.1; atM += 0.17) {
            deck.in(Paint.IRON.times(0.6)).at(atM, 0.26, z).lathe(0.045, -0.04, 0.05, 0.012, 0.028, 0.044, 0, 0.052);
        }
    }

    private static void capstan(PartBuilder deck) {
        deck.in(BrigPaints.OAK).lathe(0.58, -0.03, 0.58, 0.08, 0.24, 0.1, 0.2, 0.85);
        deck.in(BrigPaints.RED).lathe(0.2, 0.85, 0.5, 0.85, 0.5, 1.08, 0.42, 1.12, 0.15, 1.14);
        deck.in(Paint.BRASS)
                .lathe(0.16, 1.13, 0.12, 1.18, 0, 1.2)
                .lathe(0.507, 1.045, 0.507, 1.08)
                .lathe(0.507, 0.85, 0.507, 0.885);
        for (int whelp = 0; whelp < 8; whelp++) {
            PartBuilder turned = deck.at(Pose.of(Vec3.ZERO, 45 * whelp, 0, 0));
            turned.in(BrigPaints.OAK.times(1.2))
                    .add(Shapes.bar(
                            List.of(new Vec3(0, 0.08, 0.36), new Vec3(0, 0.55, 0.23), new Vec3(0, 0.85, 0.25)),
                            Shapes.Z_AXIS,
                            0.11,
                            0.2));
            turned.in(BrigPaints.BLACK).bar(List.of(new Vec3(0, 0.965, 0.45), new Vec3(0, 0.965, 0.508)), 0.1, 0.1);
        }
    }

    private static void binnacle(PartBuilder deck) {
        deck.in(Paint.TEAK).box(0, 0.45, 0, 0.9, 0.95, 0.42).box(0, 0.95, 0, 1, 0.05, 0.5);
        Fittings.frame(
                deck.paired()
                        .facing(new Vec3(0.22, 0.48, -0.2), Shapes.Z_AXIS.times(-1))
                        .in(Paint.TEAK.times(0.55)),
                0.32,
                0.72);
        Fittings.window(deck.paired().at(0.22, 0.72, 0.21), 0.24, 0.2, Paint.TEAK.times(0.6));
        deck.in(Paint.BRASS).lathe(0.14, 0.97, 0.12, 1.08, 0.04, 1.14, 0.04, 1.24, 0, 1.27);
    }

    private static void pump(PartBuilder deck) {
        deck.in(BrigPaints.OAK).lathe(0.13, -0.03, 0.12, 0.8, 0.08, 0.8, 0.08, 0.7, 0, 0.7);
        deck.in(Paint.IRON)
                .lathe(0.134, 0.15, 0.133, 0.2)
                .lathe(0.127, 0.7, 0.126, 0.76)
                .rod(new Vec3(0, 0.7, 0), new Vec3(0, 1.02, 0), 0.021)
                .rod(new Vec3(0, 0.7, 0.12), new Vec3(0, 1.08, 0.2), 0.025)
                .rod(new Vec3(0, 0.35, 0), new Vec3(0.24, 0.32, 0), 0.035);
        deck.in(Paint.DEAL).rod(new Vec3(0, 1, -0.05), new Vec3(0, 1.28, 0.85), 0.028);
    }

    /** Adds the rail round a mast, with its belaying pins and the coils that hang on them. */
    private static void fifeRail(PartBuilder deck) {
        PartBuilder halves = deck.paired();
        for (int end = -1; end <= 1; end += 2) {
            halves.in(BrigPaints.RED)
                    .box(0.62, 0.5, 0.68 * end, 0.16, 1.08, 0.16)
                    .box(0.62, 1.07, 0.68 * end, 0.2, 0.07, 0.2);
            deck.in(BrigPaints.OAK).box(0, 0.82, 0.68 * end, 1.5, 0.07, 0.2);
            pin(halves.at(0.14, 0.82, 0.72 * end), Shapes.Z_AXIS.times(end), false);
            pin(halves.at(0.38, 0.82, 0.72 * end), Shapes.Z_AXIS.times(end), true);
        }
        halves.in(BrigPaints.OAK).box(0.62, 0.82, 0, 0.18, 0.07, 1.3);
        pin(halves.at(0.65, 0.82, -0.22), Shapes.X_AXIS, true);
        pin(halves.at(0.65, 0.82, 0.22), Shapes.X_AXIS, false);
    }

    private static void pinRail(PartBuilder sides, double fromM, BrigPorts ports) {
        List<Vec3> rail =
                Shapes.curve(8, aft -> BrigLines.inside(fromM + 3.2 * aft, 2.78).minus(new Vec3(0.09, 0, 0)));
        sides.in(BrigPaints.OAK).bar(rail, 0.2, 0.06);
        for (int pin = 1; pin < 8; pin++) {
            pin(
                    sides.at(rail.get(pin)),
                    Shapes.X_AXIS.times(-1),
                    !ports.spans(rail.get(pin).z(), 0.1) && pin % 3 != 0);
        }
    }

    private static void pin(PartBuilder rail, Vec3 outwards, boolean coiled) {
        rail.in(Paint.PINE).lathe(0.01, -0.16, 0.022, 0.17, 0, 0.19);
        if (coiled) {
            rail.in(Paint.HEMP)
                    .facing(outwards.times(0.09), outwards)
                    .tube(
                            Shapes.curve(16, along -> {
                                double angle = 2 * Scalars.TAU * along;
                                double drop = (1 - StrictMath.cos(angle)) / 2;
                                return new Vec3(
                                        (0.04 + 0.09 * drop) * StrictMath.sin(angle),
                                        0.08 - (0.42 + 0.1 * along) * drop,
                                        0.06 * along - 0.06 * (1 - drop));
                            }),
                            0.021);
        }
    }

    /** Returns a point of the launch's starboard side. {@code up} runs from its keel to its gunwale. */
    private static Vec3 boatSide(double aft, double up) {
        double along = 2 * aft - 1;
        double plan =
                along < 0 ? StrictMath.pow(1 - StrictMath.pow(-along, 2.6), 0.7) : 1 - 0.4 * along * along * along;
        double angle = up * Math.PI / 2;
        double yM = 0.3 + (0.72 + 0.16 * along * along) * (1 - StrictMath.pow(StrictMath.cos(angle), 0.9));
        return new Vec3(
                0.66 * plan * StrictMath.pow(StrictMath.sin(angle), 0.7),
                yM,
                BOAT_HALF_LENGTH_M * along * (0.9 + 0.1 * up));
    }

    private static void boat(PartBuilder deck, BrigPaints paints) {
        PartBuilder halves = deck.paired();
        GridMesh shell = GridMesh.of(18, 7, (aft, down) -> boatSide(aft, 1 - down));
        halves.in(paints.planked(BrigPaints.CREAM)).add(shell);
        halves.in(paints.planked(Paint.PINE)).at(-0.01, 0.02, 0).add(shell.flipped());
        GridMesh transom = GridMesh.of(1, 7, (out, up) -> {
            Vec3 edge = boatSide(1, up);
            return new Vec3(out * edge.x(), edge.y(), edge.z());
        });
        halves.in(BrigPaints.OAK).add(transom).add(transom.flipped());
        halves.in(paints.hull()).bar(Shapes.curve(18, aft -> boatSide(aft, 1)), 0.07, 0.09);
        for (double aft : new double[] {0.2, 0.37, 0.54, 0.71, 0.9}) {
            Vec3 endM = boatSide(aft, 0.86);
            deck.in(Paint.DEAL.times(1.3)).box(0, endM.y(), endM.z(), 2 * endM.x() - 0.04, 0.04, 0.22);
            halves.in(BrigPaints.OAK).at(-0.025, 0.02, 0.25).tube(Shapes.curve(5, up -> boatSide(aft, up)), 0.021);
        }
        for (double zM : new double[] {-1.3, 1.4}) {
            deck.in(BrigPaints.OAK.times(0.6)).box(0, 0.17, zM, 1.2, 0.42, 0.14);
        }
        for (double xM : new double[] {0.14, 0.29}) {
            halves.in(Paint.DEAL.times(1.7))
                    .rod(new Vec3(xM, 0.97, -1.5), new Vec3(xM, 0.95, 1.3), 0.026)
                    .bar(List.of(new Vec3(xM, 0.95, 1.25), new Vec3(xM, 0.97, 2)), 0.12, 0.025);
        }
    }
}
