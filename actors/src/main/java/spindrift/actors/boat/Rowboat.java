package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Builds a clinker dinghy. Its places are at the standard size, and those that come in pairs are to starboard. */
public final class Rowboat {
    private static final ClinkerHull SHELL =
            new ClinkerHull(Hull.ROWBOAT.lengthM() / 2, 0.56 * Hull.ROWBOAT.beamM(), 0.44, 0.55);
    private static final double THWART_M = 0.29;

    /** The height of the bottom boards. */
    public static final double FLOOR_M = 0.04;

    /** The tops of the thwarts that rowers sit on, and the rowlock of each. */
    public static final List<Vec3> ROWING_SEATS_M = List.of(seat(-0.15), seat(0.3));

    public static final List<Vec3> ROWLOCKS_M = List.of(rowlock(0.05), rowlock(0.47));
    public static final Vec3 BOW_SEAT_M = seat(-0.6);
    public static final Vec3 STERN_SEAT_M = seat(0.85);

    private Rowboat() {}

    private static Vec3 seat(double station) {
        return new Vec3(0, THWART_M + 0.0175, station * Hull.ROWBOAT.lengthM() / 1.9);
    }

    private static Vec3 rowlock(double station) {
        return SHELL.at(station, 1).plus(Vec3.UP.times(0.07));
    }

    /** Adds the boat. One with no crew has one pair of rowlocks, and its oars laid inboard. */
    static void build(PartBuilder parts, boolean crewed) {
        SHELL.planking(parts, Paint.WHITE, new Paint(Finish.ENAMEL, 0.015, 0.065, 0.11));
        SHELL.lining(parts.in(Paint.PINE));
        GridMesh transom = GridMesh.of(2, 10, (across, up) -> {
            Vec3 edge = SHELL.at(1, up);
            return new Vec3(edge.x() * (2 * across - 1), edge.y(), edge.z());
        });
        parts.in(Paint.TEAK).add(transom).at(0, 0, -ClinkerHull.PLANK_M).add(transom.flipped());
        parts.in(Paint.TEAK).bar(Shapes.line(transom.point(0, 10), transom.point(2, 10)), 0.06, 0.05);
        PartBuilder sides = parts.paired();
        for (int rib = -7; rib <= 7; rib++) {
            double station = rib / 8.2;
            List<Vec3> path =
                    Shapes.curve(8, up -> SHELL.at(station, 0.02 + 0.96 * up).plus(new Vec3(-0.02, 0.018, 0)));
            sides.in(Paint.PINE.times(0.7)).add(Shapes.bar(path, Shapes.Z_AXIS, 0.024, 0.035));
        }
        // The bottom boards lie above the waterline, and hide any water that a wave lifts inside the planks.
        for (int board = 0; board < 5; board++) {
            int inner = board;
            sides.in(Paint.DEAL.times(0.7 + 0.3 * Hash.unit(Hash.of(4, board))))
                    .add(GridMesh.of(24, 1, (along, across) -> {
                        Vec3 edge = SHELL.atHeight(0.98 * HullLines.station(along), FLOOR_M);
                        return new Vec3(
                                Math.min(0.155 * (inner + 0.04 + 0.92 * across), edge.x() - 0.005), edge.y(), edge.z());
                    }));
        }
        for (double station : new double[] {-0.6, -0.15, 0.3, 0.74, 0.85}) {
            Vec3 end = SHELL.atHeight(station + Math.copySign(0.04, station), THWART_M);
            parts.in(Paint.TEAK.times(1.3))
                    .box(0, THWART_M, station * Hull.ROWBOAT.lengthM() / 1.9, 2 * end.x() - 0.03, 0.035, 0.24);
        }
        for (Vec3 lockM : ROWLOCKS_M.subList(0, crewed ? 2 : 1)) {
            sides.in(Paint.BRASS)
                    .facing(lockM, Shapes.X_AXIS)
                    .tube(Shapes.ring(0.045, 12).subList(5, 13), 0.009);
        }
        if (!crewed) {
            oar(parts.at(Pose.of(new Vec3(0.42, THWART_M + 0.05, 0.9), -4, 0.5, 20)));
            oar(parts.at(Pose.of(new Vec3(-0.45, THWART_M + 0.05, 1.05), 7, 0.5, -10)));
        }
        Fittings.coil(parts.at(0, 0.04, -1.72), 0.15);
    }

    /** Adds an oar that points forward from its grip. */
    private static void oar(PartBuilder grip) {
        grip.in(Paint.DEAL.times(1.5))
                .latheAboutZ(0, -2, 0.02, -2, 0.03, -0.6, 0.03, -0.17, 0.018, -0.14, 0.02, 0, 0, 0)
                .box(0, 0, -2.2, 0.14, 0.018, 0.62);
        grip.in(Paint.TEAK.times(0.5)).latheAboutZ(0.033, -0.85, 0.034, -0.62);
    }
}
