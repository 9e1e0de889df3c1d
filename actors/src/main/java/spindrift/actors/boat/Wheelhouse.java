package spindrift.actors.boat;

import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds a teak wheelhouse. Its front and sides are glazed above the panels, to show the wheel and the lit interior. */
final class Wheelhouse {
    private static final double HALF_M = 1.25;
    private static final double SILL_M = 1.2;
    private static final double LINTEL_M = 1.96;
    private static final double HEIGHT_M = 2.2;
    private static final double BAY_M = 0.76;
    private static final double WALL_M = 0.06;
    private static final Paint LINING = new Paint(Finish.LINING, 0.4, 0.27, 0.15);

    private Wheelhouse() {}

    static void build(PartBuilder deck) {
        for (int bearingDeg = 0; bearingDeg < 360; bearingDeg += 90) {
            Vec3 out = Vec3.ofBearing(bearingDeg, 0);
            wall(deck.facing(out.times(HALF_M), out), bearingDeg != 180);
        }
        deck.in(Paint.WHITE)
                .bar(Shapes.outline(HALF_M + 0.16, -HALF_M - 0.3, HALF_M + 0.16, 0.12, HEIGHT_M), 0.1, 0.13);
        GridMesh roof = GridMesh.of(8, 8, (aft, across) -> {
            double y = HEIGHT_M + 0.04 + 2.6 * across * (1 - across) * Math.min(aft * (1 - aft), 0.19);
            return new Vec3((HALF_M + 0.15) * (2 * across - 1), y, Scalars.mix(-HALF_M - 0.29, HALF_M + 0.15, aft));
        });
        deck.in(Paint.CANVAS.times(0.7)).add(roof);
        deck.in(Paint.WHITE).at(0, -0.08, 0).add(roof.flipped());
        GridMesh ceiling = GridMesh.of(
                4, 4, (across, aft) -> new Vec3(HALF_M * (2 * across - 1), HEIGHT_M - 0.06, HALF_M * (2 * aft - 1)));
        deck.in(LINING).add(ceiling.withUnitUvs());
        deck.paired().in(Paint.TEAK).rod(new Vec3(1.1, 2.36, -1.1), new Vec3(1.1, 2.36, 1.1), 0.022);
        deck.in(Paint.BLACK)
                .at(-0.7, HEIGHT_M, 0.8)
                .lathe(0.09, 0, 0.05, 0.14, 0.05, 0.7)
                .lathe(0, 0.73, 0.12, 0.73, 0, 0.82);
        PartBuilder lamp = deck.at(0, HEIGHT_M, -0.8)
                .in(Paint.BRASS)
                .lathe(0.1, 0.1, 0.03, 0.18, 0.03, 0.34)
                .at(0, 0.48, 0);
        lamp.latheAboutZ(0.18, -0.16, 0.18, -0.12, 0.16, -0.12, 0.16, 0.08, 0.1, 0.17, 0, 0.2)
                .in(new Paint(Finish.METAL, 0.6, 0.65, 0.7))
                .latheAboutZ(0, -0.15, 0.17, -0.13);
        ShipFittings.bell(deck.at(0, 1.82, -HALF_M - 0.17));
        ShipFittings.telegraph(deck.paired().at(1.85, 0, -1.5));
        ShipFittings.wheel(deck.at(0, 0, -0.55));
    }

    private static void wall(PartBuilder face, boolean open) {
        double widthM = 2 * HALF_M - 0.02;
        double middleM = (SILL_M + LINTEL_M) / 2;
        double panelM = open ? SILL_M : LINTEL_M;
        PartBuilder teak = face.in(Paint.TEAK);
        teak.box(0, panelM / 2, -WALL_M / 2, widthM, panelM, WALL_M)
                .box(0, (LINTEL_M + HEIGHT_M) / 2, -WALL_M / 2, widthM, HEIGHT_M - LINTEL_M, WALL_M);
        teak.box(HALF_M - 0.07, HEIGHT_M / 2, -0.07, 0.18, HEIGHT_M, 0.18)
                .paired()
                .box(BAY_M / 2, middleM, -0.025, 0.1, LINTEL_M - SILL_M, WALL_M);
        teak.box(0, SILL_M - 0.05, 0.03, widthM, 0.04, 0.08);
        double linedM = open ? SILL_M : HEIGHT_M;
        GridMesh lining =
                GridMesh.of(4, 3, (left, up) -> new Vec3(HALF_M * (1 - 2 * left), linedM * up, -WALL_M - 0.005));
        face.in(LINING).add(lining.withUnitUvs());
        for (int bay = -1; bay <= 1; bay++) {
            PartBuilder opening = face.at(BAY_M * bay, middleM, 0);
            if (open) {
                Fittings.frame(opening.in(Paint.TEAK), 0.64, LINTEL_M - SILL_M);
                opening.in(new Paint(Finish.PANE, 1, 1, 1)).add(pane());
            } else {
                Fittings.window(opening, 0.62, LINTEL_M - SILL_M, Paint.TEAK);
            }
            Fittings.frame(face.in(Paint.PINE.times(0.7)).at(BAY_M * bay, 0.6, -0.01), 0.56, 0.76);
        }
    }

    /** Returns a pane that is slightly bowed, as old glass is, so that its reflections vary across it. */
    private static GridMesh pane() {
        return GridMesh.of(
                4,
                4,
                (right, up) -> new Vec3(
                        0.64 * (right - 0.5),
                        (LINTEL_M - SILL_M) * (up - 0.5),
                        0.01 + 0.03 * (right * (1 - right) + up * (1 - up))));
    }
}
