package spindrift.actors.brig;

import java.util.List;
import spindrift.actors.boat.Lettering;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the brig's stern: the counter, the transom with its windows and name,  and the cabin. */
final class BrigStern {
    static final double WINDOW_LEVEL_M = 2.3;

    /** The height of the taffrail's arch above the rail. */
    static final double ARCH_M = 0.72;

    private static final int WINDOWS = 5;
    private static final double POOP_RAIL_M = 0.62;

    private BrigStern() {}

    static void build(PartBuilder parts, BrigPaints paints, Lettering name) {
        PartBuilder planks = parts.in(paints.planked(paints.hull()));
        planks.add(panel(HullTextures.COPPER_M, BrigLines.KNUCKLE_M)).add(panel(BrigLines.KNUCKLE_M, BrigLines.RAIL_M));
        parts.in(paints.copper()).add(panel(0.1, HullTextures.COPPER_M));
        for (double levelM : new double[] {BrigLines.KNUCKLE_M, 1.82, 2.8}) {
            parts.in(paints.strake())
                    .bar(Shapes.curve(12, across -> BrigLines.stern(2.02 * across - 1.01, levelM)), 0.12, 0.07);
        }
        parts.paired()
                .in(paints.strake())
                .tube(
                        Shapes.curve(
                                5, up -> BrigLines.stern(1, Scalars.mix(BrigLines.KNUCKLE_M, BrigLines.RAIL_M, up))),
                        0.06);
        Rgb board = paints.hull().colour();
        parts.in(new Paint(Finish.mapped(() -> HullTextures.nameBoard(name, board), false), Rgb.WHITE))
                .add(GridMesh.of(12, 1, (right, up) -> {
                            double levelM = 1.34 + HullTextures.NAME_BOARD_M.z() * up;
                            double across = (right - 0.5)
                                    * HullTextures.NAME_BOARD_M.x()
                                    / BrigLines.stern(1, levelM).x();
                            return BrigLines.stern(across, levelM).plus(new Vec3(0, 0, 0.025));
                        })
                        .withUnitUvs());
        windows(parts, paints);
        taffrail(parts, paints);
        quarterBadge(parts.paired(), paints);

        cabin(parts, paints);
    }

    private static GridMesh panel(double lowM, double highM) {
        GridMesh grid = GridMesh.of(14, 6, (right, up) -> BrigLines.stern(2 * right - 1, Scalars.mix(lowM, highM, up)));
        return grid.withUvs(
                (i, j) -> new Vec2(grid.point(i, j).x(), grid.uv(7, j).z()));
    }

    private static PartBuilder onTransom(PartBuilder parts, double across, double levelM) {
        Vec3 along = BrigLines.stern(across + 0.01, levelM).minus(BrigLines.stern(across - 0.01, levelM));
        Vec3 up = BrigLines.stern(across, levelM + 0.1).minus(BrigLines.stern(across, levelM - 0.1));
        return parts.facing(BrigLines.stern(across, levelM), along.cross(up));
    }

    private static void windows(PartBuilder parts, BrigPaints paints) {
        double pitch = 1.8 / WINDOWS;
        for (int window = 0; window < WINDOWS; window++) {
            sash(
                    onTransom(parts, pitch * (window - (WINDOWS - 1) / 2.0), WINDOW_LEVEL_M)
                            .at(0, 0, 0.01),
                    0.62,
                    0.7);
        }
        for (int pilaster = 0; pilaster <= WINDOWS; pilaster++) {
            PartBuilder wall = onTransom(parts, pitch * (pilaster - WINDOWS / 2.0), WINDOW_LEVEL_M);
            wall.in(paints.strake()).box(0, 0, 0.02, 0.11, 0.86, 0.07);
            for (double yM : new double[] {-0.41, 0.42}) {
                wall.in(BrigPaints.GILT).bar(List.of(new Vec3(-0.09, yM, 0.03), new Vec3(0.09, yM, 0.03)), 0.1, 0.08);
            }
        }
    }

    /** Adds a window of nine panes. */
    private static void sash(PartBuilder wall, double widthM, double heightM) {
        Fittings.window(wall, widthM, heightM, BrigPaints.CREAM);
        for (int bar = -1; bar <= 1; bar += 2) {
            double xM = bar * widthM / 6;
            double yM = bar * heightM / 6;
            wall.in(BrigPaints.CREAM)
                    .add(Shapes.bar(
                            List.of(new Vec3(xM, -heightM / 2, 0.02), new Vec3(xM, heightM / 2, 0.02)),
                            Shapes.Z_AXIS,
                            0.022,
                            0.02))
                    .bar(List.of(new Vec3(-widthM / 2, yM, 0.02), new Vec3(widthM / 2, yM, 0.02)), 0.02, 0.022);
        }
    }

    /** Returns a point of the taffrail, at a fraction of its height. */
    static Vec3 taffrail(double across, double up) {
        double heightM = up * (POOP_RAIL_M * 0.5 + (ARCH_M - POOP_RAIL_M * 0.5) * (1 - across * across));
        return BrigLines.stern(across, BrigLines.RAIL_M).plus(new Vec3(0, heightM, 0.27 * heightM));
    }

    private static void taffrail(PartBuilder parts, BrigPaints paints) {
        GridMesh board = GridMesh.of(14, 2, (right, up) -> taffrail(2 * right - 1, up));
        parts.in(paints.planked(paints.hull())).add(board);
        parts.in(paints.planked(BrigPaints.RED)).at(0, 0, -0.1).add(board.flipped());
        parts.in(paints.strake())
                .at(0, 0, -0.04)
                .bar(Shapes.curve(14, right -> taffrail(2.04 * right - 1.02, 1)), 0.24, 0.08);
        parts.paired().in(paints.hull()).at(0, 0, -0.05).rod(taffrail(1, 0), taffrail(1, 1), 0.08);
        PartBuilder gilt = parts.in(BrigPaints.GILT);
        for (int scroll = 0; scroll < 4; scroll++) {
            double across = 0.24 + 0.21 * scroll;
            Vec3 along = taffrail(across + 0.01, 0.3).minus(taffrail(across - 0.01, 0.3));
            BrigHead.scroll(
                    gilt.paired().facing(taffrail(across, 0.3), along.cross(new Vec3(0, 1, 0.27))),
                    0.23 - 0.025 * scroll,
                    scroll % 2 == 0);
        }
        PartBuilder badge = gilt.facing(taffrail(0, 0.35), new Vec3(0, -0.27, 1));
        badge.latheAboutZ(0.15, 0, 0.12, 0.05, 0, 0.08);
        for (int ray = 0; ray < 12; ray++) {
            badge.at(Pose.of(Vec3.ZERO, 0, 0, 30 * ray)).lathe(0.05, 0.12, 0, ray % 2 == 0 ? 0.34 : 0.26);
        }
    }

    private static void quarterBadge(PartBuilder sides, BrigPaints paints) {
        double zM = 13.6;
        PartBuilder wall = sides.facing(BrigLines.at(zM, WINDOW_LEVEL_M), BrigLines.outwards(zM, WINDOW_LEVEL_M));
        wall.in(paints.hull()).box(0, 0, 0.05, 1.4, 0.86, 0.26);
        sash(wall.at(-0.32, 0, 0.18), 0.46, 0.6);
        sash(wall.at(0.32, 0, 0.18), 0.46, 0.6);
        for (int end = -1; end <= 1; end += 2) {
            int sign = end;
            wall.in(paints.strake()).box(0, 0.45 * end, 0.06, 1.54, 0.07, 0.36);
            GridMesh shell = GridMesh.of(10, 4, (round, out) -> {
                double radius = StrictMath.pow(1 - out, sign > 0 ? 0.7 : 1.3);
                return new Vec3(
                        -0.72 * radius * StrictMath.cos(Math.PI * round),
                        sign * (0.48 + (sign > 0 ? 0.2 : 0.5) * out),
                        0.26 * radius * StrictMath.sin(Math.PI * round) - 0.02);
            });
            wall.in(sign > 0 ? paints.copper() : paints.strake()).add(sign > 0 ? shell : shell.flipped());
        }
    }

    /** Adds the cabin's bulkhead, the ladders beside it and the balustrade round its roof. */
    private static void cabin(PartBuilder parts, BrigPaints paints) {
        Vec3 footM = BrigLines.at(BrigLines.CABIN_M, BrigLines.DECK_M);
        Vec3 headM = BrigLines.inside(BrigLines.CABIN_M, BrigLines.RAIL_M);
        parts.in(paints.planked(paints.strake())).add(GridMesh.of(14, 4, (left, up) -> {
            Vec3 edge = footM.mix(headM, up);
            return new Vec3((edge.x() - 0.03) * (1 - 2 * left), edge.y(), edge.z());
        }));
        PartBuilder wall = parts.facing(new Vec3(0, footM.y(), footM.z()), Shapes.Z_AXIS.times(-1));
        wall.in(Paint.TEAK).box(0, 0.68, 0.02, 0.95, 1.3, 0.05).box(0, 1.43, 0.02, 2 * headM.x(), 0.12, 0.24);
        PartBuilder halves = wall.paired();
        Fittings.frame(halves.in(Paint.TEAK.times(0.6)).at(0.23, 0.68, 0.03), 0.3, 1.05);
        sash(halves.at(1.25, 0.9, 0), 0.55, 0.5);
        Fittings.ladder(
                parts.paired().in(BrigPaints.OAK),
                BrigLines.deck(2.25, BrigLines.CABIN_M - 0.7),
                new Vec3(2.25, headM.y(), headM.z() - 0.1));
        PartBuilder sides = parts.paired();
        balustrade(sides, Shapes.curve(5, out -> new Vec3(1.85 * out, headM.y(), headM.z() + 0.05)));
        balustrade(
                sides,
                Shapes.curve(
                        9,
                        aft -> BrigLines.inside(Scalars.mix(BrigLines.CABIN_M, 13.95, aft), BrigLines.RAIL_M)
                                .plus(new Vec3(0.08, 0, 0))));
        PartBuilder skylight = parts.at(BrigLines.deck(0, 13.3));
        skylight.in(Paint.TEAK).box(0, 0.12, 0, 0.9, 0.3, 1);
        sash(skylight.paired().facing(new Vec3(0.21, 0.34, 0), new Vec3(0.35, 1, 0)), 0.9, 0.42);
    }

    private static void balustrade(PartBuilder sides, List<Vec3> foot) {
        foot.forEach(atM -> sides.in(BrigPaints.CREAM).at(atM).lathe(0.018, 0, 0.035, 0.18, 0.018, POOP_RAIL_M));
        sides.in(Paint.TEAK).at(0, POOP_RAIL_M, 0).bar(foot, 0.12, 0.06);
    }
}
