package spindrift.actors.brig;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the brig's planking, copper, bulwarks and deck. */
final class BrigHull {
    private static final int STATIONS = 64;
    private static final double WALE_THICKNESS_M = 0.07;
    private static final double[] BOTTOM_LEVELS_M = {
        HullTextures.COPPER_M, 0, -0.3, -0.6, -0.95, -1.3, -1.6, -1.9, -2.15, -2.33, -2.45, BrigLines.RABBET_M
    };

    private final BrigPorts ports;
    private final BrigPaints paints;
    private final Paint topsides;

    /** The stations of the mesh's columns, which include the edges of the ports. */
    private final double[] stationsM;

    BrigHull(BrigPorts ports, BrigPaints paints) {
        this.ports = ports;
        this.paints = paints;
        Rgb hull = paints.hull().colour().times(1 / 1.2);
        Rgb strake = paints.strake().colour().times(1 / 1.2);
        topsides = new Paint(Finish.of(() -> HullTextures.topsides(hull, strake)), Rgb.WHITE);
        DoubleStream regular = IntStream.rangeClosed(0, STATIONS)
                .mapToDouble(column -> station((double) column / STATIONS))
                .filter(zM -> !ports.spans(zM, 0.08));
        DoubleStream edges = ports.middlesM().stream()
                .flatMapToDouble(zM -> DoubleStream.of(zM - ports.halfWidthM(), zM, zM + ports.halfWidthM()));
        stationsM = DoubleStream.concat(regular, edges).sorted().toArray();
    }

    /** Returns the station at a fraction of the way aft. They are denser at the ends, where the side curves most. */
    private static double station(double share) {
        return -BrigLines.HALF_LENGTH_M * StrictMath.cos(Math.PI * share);
    }

    void build(PartBuilder parts) {
        PartBuilder sides = parts.paired();
        planking(sides.in(topsides));
        bottom(sides.in(paints.copper()));
        bulwark(sides);
        mouldings(sides);
        ports.build(sides, paints);
        deck(parts, BrigLines.DECK_M, -BrigLines.HALF_LENGTH_M, BrigLines.CABIN_M, 60);
        deck(parts, BrigLines.RAIL_M, BrigLines.CABIN_M, BrigLines.HALF_LENGTH_M, 10);
        steps(sides);
    }

    private void planking(PartBuilder sides) {
        double[] levelsM = {
            BrigLines.RAIL_M,
            2.82,
            ports.lintelM(),
            ports.sillM(),
            1.6,
            BrigLines.KNUCKLE_M,
            1.05,
            0.8,
            0.55,
            HullTextures.COPPER_M
        };
        GridMesh side =
                new GridMesh(stationsM.length, levelsM.length, (i, j) -> BrigLines.side(stationsM[i], levelsM[j]));
        sides.add(pierced(side.withUvs((i, j) -> HullTextures.topsidesUv(alongM(side, i, j), levelsM[j])), levelsM));
        double[] waleM = {1.335, 1.31, 1.28, 1.05, 0.7, 0.66, 0.63};
        GridMesh wale = new GridMesh(stationsM.length, waleM.length, (i, j) -> {
            boolean proud = j > 0 && j < waleM.length - 1;
            return BrigLines.side(stationsM[i], waleM[j])
                    .plus(side.normal(i, 6).times(proud ? WALE_THICKNESS_M : -0.01));
        });
        sides.in(topsides.times(0.75))
                .add(wale.withUvs((i, j) -> HullTextures.topsidesUv(alongM(side, i, 6) + 5, waleM[j])));
    }

    /** Returns a node's distance along its row from amidships, so that butts and stains stay upright. */
    private static double alongM(GridMesh side, int column, int row) {
        return side.uv(column, row).x() - side.uv(side.columns() / 2, row).x();
    }

    private GridMesh pierced(GridMesh grid, double[] levelsM) {
        return grid.withCells(
                (i, j) -> !ports.contains((stationsM[i] + stationsM[i + 1]) / 2, (levelsM[j] + levelsM[j + 1]) / 2));
    }

    private void bottom(PartBuilder copper) {
        GridMesh bottom = new GridMesh(
                stationsM.length, BOTTOM_LEVELS_M.length, (i, j) -> BrigLines.side(stationsM[i], BOTTOM_LEVELS_M[j]));
        copper.add(bottom.withUvs(
                (i, j) -> new Vec2(bottom.uv(i, 2).x(), bottom.uv(i, j).z())));
    }

    private void bulwark(PartBuilder sides) {
        double[] levelsM = {BrigLines.DECK_M, 1.7, ports.sillM(), ports.lintelM(), BrigLines.RAIL_M};
        GridMesh inner =
                new GridMesh(stationsM.length, levelsM.length, (i, j) -> BrigLines.inside(stationsM[i], levelsM[j]));
        sides.in(paints.planked(BrigPaints.RED)).add(pierced(inner, levelsM));
        sides.in(BrigPaints.OAK).bar(line(stationM -> BrigLines.inside(stationM, BrigLines.DECK_M)), 0.2, 0.12);
        sides.in(BrigPaints.OAK.times(0.45))
                .bar(
                        line(stationM -> BrigLines.inside(stationM, BrigLines.RAIL_M)
                                .mix(BrigLines.side(stationM, BrigLines.RAIL_M), 0.5)),
                        0.32,
                        0.09);
        for (double stationM : new double[] {-13.75, -13.1, -11.6, -10.9}) {
            sides.in(BrigPaints.BLACK)
                    .at(BrigLines.inside(stationM, BrigLines.RAIL_M).plus(new Vec3(0.08, 0, 0)))
                    .add(Shapes.bar(List.of(Vec3.ZERO, Vec3.UP.times(0.32)), Shapes.Z_AXIS, 0.15, 0.15));
        }
    }

    private void mouldings(PartBuilder sides) {
        sides.in(paints.strake().times(0.9)).tube(line(stationM -> BrigLines.side(stationM, 2.9)), 0.021);
        sides.in(paints.hull()).tube(line(stationM -> BrigLines.side(stationM, 1.68)), 0.035);
    }

    private static List<Vec3> line(DoubleFunction<Vec3> atStation) {
        return Shapes.curve(44, along -> atStation.apply(station(along)));
    }

    private static void deck(PartBuilder parts, double levelM, double fromM, double toM, int steps) {
        parts.in(Paint.PLANKS)
                .add(GridMesh.of(steps, 18, (along, across) -> {
                            double stationM = Scalars.mix(fromM, toM, along);
                            Vec3 edge = BrigLines.side(stationM, levelM);
                            double aftM = stationM < BrigLines.HALF_LENGTH_M
                                    ? edge.z()
                                    : BrigLines.stern(2 * across - 1, levelM).z();
                            return new Vec3(Math.max(edge.x() - 0.05, 0) * (2 * across - 1), edge.y(), aftM - 0.02);
                        })
                        .withTopDownUvs());
    }

    /** Adds the boarding steps, in the gap between ports that is nearest to the waist. */
    private void steps(PartBuilder sides) {
        double zM = DoubleStream.iterate(-2.6, z -> z + 0.05)
                .filter(z -> !ports.spans(z, 0.18))
                .findFirst()
                .orElseThrow();
        for (int step = 0; step < 7; step++) {
            double levelM = 0.78 + 0.32 * step;
            Vec3 atM = BrigLines.at(zM, levelM).plus(new Vec3(levelM < 1.33 ? 0.1 : 0.04, 0, 0));
            sides.in(BrigPaints.OAK.times(0.5))
                    .bar(List.of(atM.minus(new Vec3(0, 0, 0.17)), atM.plus(new Vec3(0, 0, 0.17))), 0.14, 0.05);
        }
    }
}
