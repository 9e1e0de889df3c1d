package spindrift.actors.brig;

import java.util.List;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.GunSize;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** The openings in the bulwark for a row of guns, which lie between two levels. */
record BrigPorts(List<Double> middlesM, double halfWidthM, double sillM, double lintelM) {
    private static final double LID_OPEN_DEG = 14;

    static BrigPorts of(int gunsPerSide) {
        DeckPlan.GunRow row = gunsPerSide == 0 ? new DeckPlan.GunRow(List.of(), 1) : BrigDeck.PLAN.guns(gunsPerSide);
        double middleM = BrigLines.DECK_M + row.size() * GunSize.TRUNNION_HEIGHT_M;
        return new BrigPorts(
                row.placesM().stream().map(Vec3::z).toList(),
                0.47 * row.size(),
                middleM - 0.34 * row.size(),
                middleM + 0.38 * row.size());
    }

    /** Returns whether a z is within a margin of a port. */
    boolean spans(double zM, double marginM) {
        return middlesM.stream().anyMatch(middleM -> Math.abs(zM - middleM) < halfWidthM + marginM);
    }

    boolean contains(double zM, double levelM) {
        return levelM > sillM && levelM < lintelM && spans(zM, 0);
    }

    /** Adds each port's lining, its open lid, and the ring bolts for its gun's tackle. */
    void build(PartBuilder sides, BrigPaints paints) {
        for (double zM : middlesM) {
            lining(sides.in(BrigPaints.RED), zM);
            lid(sides, paints, zM);
            for (int end = -1; end <= 1; end += 2) {
                Vec3 boltM = BrigLines.inside(zM + end * (halfWidthM + 0.14), sillM + 0.2);
                sides.in(Paint.IRON)
                        .facing(boltM.minus(new Vec3(0.025, 0, 0)), Shapes.X_AXIS)
                        .tube(Shapes.ring(0.055, 5), 0.013);
            }
        }
    }

    private void lining(PartBuilder red, double zM) {
        double[] zs = {zM - halfWidthM, zM + halfWidthM, zM + halfWidthM, zM - halfWidthM, zM - halfWidthM};
        double[] levels = {sillM, sillM, lintelM, lintelM, sillM};
        for (int edge = 0; edge < 4; edge++) {
            int first = edge;
            red.add(new GridMesh(
                    2,
                    2,
                    (i, j) -> j == 0
                            ? BrigLines.inside(zs[first + i], levels[first + i])
                            : BrigLines.side(zs[first + i], levels[first + i])));
        }
    }

    private void lid(PartBuilder sides, BrigPaints paints, double zM) {
        Vec3 along = BrigLines.at(zM - halfWidthM, lintelM).minus(BrigLines.at(zM + halfWidthM, lintelM));
        Vec3 hingeM = BrigLines.at(zM, lintelM + 0.03);
        Vec3 out = along.cross(Vec3.UP).normalized();
        double angle = StrictMath.toRadians(LID_OPEN_DEG + 5 * Texel.noise(zM, 0.3));
        Vec3 reach = out.times(StrictMath.cos(angle)).plus(Vec3.UP.times(StrictMath.sin(angle)));
        Pose hinge = new Pose(hingeM, reach.times(-1), reach.cross(along).normalized());
        PartBuilder lid = sides.at(hinge);
        double lengthM = lintelM - sillM;
        lid.in(paints.hull()).bar(List.of(new Vec3(0, 0.02, 0), new Vec3(0, 0.02, lengthM)), 2 * halfWidthM, 0.05);
        lid.in(BrigPaints.RED)
                .bar(
                        List.of(new Vec3(0, -0.02, 0.03), new Vec3(0, -0.02, lengthM - 0.03)),
                        2 * halfWidthM - 0.06,
                        0.04);
        lid.paired()
                .in(Paint.IRON)
                .bar(
                        List.of(
                                new Vec3(0.55 * halfWidthM, 0.05, 0),
                                new Vec3(0.55 * halfWidthM, 0.05, 0.85 * lengthM)),
                        0.05,
                        0.02);
        sides.in(Paint.HEMP)
                .rod(
                        hinge.pointToWorld(new Vec3(0, 0.05, 0.9 * lengthM)),
                        BrigLines.at(zM, BrigLines.RAIL_M - 0.05),
                        0.009);
    }
}
