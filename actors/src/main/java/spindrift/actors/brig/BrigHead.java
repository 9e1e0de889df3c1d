package spindrift.actors.brig;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the brig's bow: the stem and keel, the head with its rails and billet, the catheads and the anchors. */
final class BrigHead {
    /** The centre of the billet's scroll. */
    private static final Vec3 BILLET_M = new Vec3(0, 3.62, -17.35);

    private static final double CATHEAD_STATION_M = -12.3;
    private static final double HALF_SIDING_M = 0.14;

    private BrigHead() {}

    /** Adds the parts. At anchor, the starboard anchor is down. */
    static void build(PartBuilder parts, BrigPaints paints, boolean anchored) {
        PartBuilder sides = parts.paired();
        cutwater(sides.in(paints.copper()), BrigLines.KEEL_M, HullTextures.COPPER_M);
        cutwater(sides.in(paints.planked(paints.hull())), HullTextures.COPPER_M, 3.3);
        parts.in(paints.copper())
                .bar(
                        Shapes.line(
                                new Vec3(0, BrigLines.KEEL_M + 0.2, -12.1), new Vec3(0, BrigLines.KEEL_M + 0.2, 13.9)),
                        0.28,
                        0.4);
        parts.in(paints.hull())
                .add(Shapes.bar(Shapes.curve(4, up -> BrigLines.side(-14, 2.2 + up)), Shapes.Z_AXIS, 0.3, 0.3));
        rails(sides, paints);
        billet(parts);
        sides.facing(BrigDeck.PLAN.hawseM(), BrigLines.outwards(BrigDeck.HAWSE_M, BrigDeck.HAWSE_LEVEL_M))
                .in(BrigPaints.RED)
                .latheAboutZ(0.21, -0.03, 0.2, 0.05, 0.14, 0.05, 0.13, 0.02)
                .in(Paint.TAR.times(0.2))
                .latheAboutZ(0.14, 0.025, 0, 0.025);
        Vec3 catM = cathead(sides, paints);
        anchor(anchored ? parts.mirrored() : sides, catM);
    }

    /** Returns the z of the cutwater's forward edge, which sweeps out under the billet. */
    private static double edgeM(double yM) {
        double sweep = Scalars.smoothstep(0.2, 3.9, yM);
        return BrigLines.stemM(Math.min(yM, 0.8)) - 0.32 - 2.85 * sweep + 0.9 * Math.max(BrigLines.RABBET_M - yM, 0);
    }

    private static void cutwater(PartBuilder sides, double lowM, double highM) {
        double[] aft = {0, 0, 0.04, 0.35, 0.7, 1};
        GridMesh face = new GridMesh(aft.length, 13, (i, j) -> {
            double yM = Scalars.mix(highM, lowM, j / 12.0);
            double backM = Scalars.mix(BrigLines.stemM(yM) + 0.4, edgeM(yM) + 0.5, Scalars.smoothstep(2.3, 3.2, yM));
            double xM = i == 0 ? 0 : HALF_SIDING_M * (i == 1 ? 0.6 : 1);
            return new Vec3(xM, yM, Scalars.mix(edgeM(yM), backM, aft[i]));
        });
        sides.add(face.withUvs(
                (i, j) -> new Vec2(face.point(i, j).z(), face.point(i, j).y())));
    }

    /** Returns a point of a rail that dips from the bow, and rises again to the billet. */
    private static Vec3 rail(Vec3 fromM, Vec3 toM, double dipM, double along) {
        double bow = 4 * along * (1 - along);
        return fromM.mix(toM, along).plus(new Vec3(0, -dipM * bow * (0.7 + 0.6 * along), 0));
    }

    private static void rails(PartBuilder sides, BrigPaints paints) {
        List<List<Vec3>> rails = new ArrayList<>();
        for (int rail = 0; rail < 3; rail++) {
            Vec3 fromM = BrigLines.side(-12.55 - 0.2 * rail, 2.95 - 0.5 * rail).plus(new Vec3(0.05, 0, 0));
            Vec3 toM = BILLET_M.plus(new Vec3(0.15, 0.02 - 0.22 * rail, 0.35 + 0.05 * rail));
            double dipM = 0.5 - 0.06 * rail;
            List<Vec3> path = Shapes.curve(14, along -> rail(fromM, toM, dipM, along));
            sides.in(paints.hull()).bar(path, 0.1, 0.17 - 0.025 * rail);
            sides.in(paints.strake()).at(0.045, 0, -0.02).bar(path, 0.05, 0.08 - 0.01 * rail);
            rails.add(path);
        }
        for (int timber = 5; timber <= 11; timber += 2) {
            Vec3 lowM = rails.get(2).get(timber);
            Vec3 footM = new Vec3(HALF_SIDING_M, lowM.y() - 0.3 * lowM.x() - 0.1, lowM.z());
            Vec3 topM = rails.get(0).get(timber);
            sides.in(paints.hull())
                    .at(-0.04, 0, 0)
                    .add(Shapes.bar(List.of(footM, lowM, rails.get(1).get(timber), topM), Shapes.Z_AXIS, 0.09, 0.09));
        }
        for (int slat = 5; slat <= 12; slat++) {
            Vec3 endM = rails.get(1).get(slat);
            sides.in(BrigPaints.OAK).bar(List.of(new Vec3(0, endM.y(), endM.z()), endM), 0.14, 0.04);
        }
        DoubleFunction<Vec3> trail = along -> {
            double yM = 1.35 + 1.75 * along * along;
            return new Vec3(HALF_SIDING_M + 0.02, yM, Scalars.mix(BrigLines.stemM(1) + 0.05, edgeM(3.1) + 0.3, along));
        };
        sides.in(paints.strake()).tube(Shapes.curve(12, trail), 0.045);
        for (int scroll = 0; scroll < 4; scroll++) {
            Vec3 atM = trail.apply(0.2 + 0.21 * scroll).plus(new Vec3(0, 0.25, 0.16));
            scroll(
                    sides.in(BrigPaints.GILT)
                            .facing(atM, Shapes.X_AXIS)
                            .at(Pose.of(Vec3.ZERO, 0, 0, -15 - 13 * scroll)),
                    0.2 - 0.015 * scroll,
                    scroll % 2 == 0);
        }
    }

    /** Adds a carved tendril to a wall. It comes from the left, and curls over or under the origin. */
    static void scroll(PartBuilder wall, double radiusM, boolean over) {
        List<Vec3> spiral = Shapes.curve(16, along -> {
            double angle = 3.6 - 10.5 * along;
            double outM = radiusM * (1.05 * StrictMath.exp(-1.7 * along) + 0.9 * StrictMath.exp(-14 * along));
            return new Vec3(outM * StrictMath.cos(angle), (over ? outM : -outM) * StrictMath.sin(angle), 0.01);
        });
        wall.add(Shapes.tube(spiral, along -> radiusM * (0.15 + 0.05 * StrictMath.sin(24 * along))));
        wall.latheAboutZ(0.3 * radiusM, 0, 0.2 * radiusM, 0.04, 0, 0.055);
    }

    /** Adds a gilded scroll that curls forward from the top of the cutwater. */
    private static void billet(PartBuilder parts) {
        List<Vec3> spiral = Shapes.curve(28, along -> {
            double angle = 11.5 * along - 1.1;
            double radiusM = 0.5 * StrictMath.exp(-2.3 * along);
            return BILLET_M.plus(
                    new Vec3(0.06 + 0.1 * along, radiusM * StrictMath.sin(angle), radiusM * StrictMath.cos(angle)));
        });
        parts.paired()
                .in(BrigPaints.GILT)
                .add(Shapes.tube(
                        spiral,
                        along -> (0.11 - 0.065 * along)
                                * Math.min(0.2 + 14 * along, 1)
                                * (1 + 0.12 * StrictMath.cos(28 * Math.PI * along))));
        parts.paired()
                .in(BrigPaints.GILT)
                .facing(BILLET_M, Shapes.X_AXIS)
                .latheAboutZ(0.24, 0, 0.2, 0.1, 0.07, 0.17, 0, 0.24);
    }

    /** Adds the beam from which an anchor hangs, and returns its outer end. */
    private static Vec3 cathead(PartBuilder sides, BrigPaints paints) {
        Vec3 railM = BrigLines.side(CATHEAD_STATION_M, BrigLines.RAIL_M + 0.12);
        Vec3 out = Vec3.ofBearing(55, 12);
        Vec3 endM = railM.plus(out.times(1.15));
        sides.in(paints.hull()).bar(Shapes.line(railM.minus(out.times(0.45)), endM), 0.27, 0.27);
        sides.in(paints.hull()).rod(BrigLines.side(CATHEAD_STATION_M, 2.3), railM.plus(out.times(0.6)), 0.08);
        sides.in(BrigPaints.GILT).facing(endM, out).latheAboutZ(0.11, 0, 0.09, 0.03, 0.04, 0.03, 0, 0.06);
        return endM.minus(out.times(0.18));
    }

    /** Adds a bower anchor with its ring under the cathead, and its crown lashed up to the rail further aft. */
    private static void anchor(PartBuilder sides, Vec3 catM) {
        Vec3 ringM = catM.minus(new Vec3(0, 0.75, 0));
        Vec3 crownM = BrigLines.at(-10.45, 2.85).plus(new Vec3(0.3, 0, 0));
        double lengthM = crownM.distanceTo(ringM);
        PartBuilder iron =
                sides.in(Paint.IRON).facing(ringM, crownM.minus(ringM)).at(Pose.of(Vec3.ZERO, 0, 0, -55));
        iron.latheAboutZ(0, 0.05, 0.06, 0.06, 0.085, lengthM, 0, lengthM + 0.14)
                .facing(Vec3.ZERO, Shapes.X_AXIS)
                .tube(Shapes.ring(0.16, 10), 0.028);
        DoubleFunction<Vec3> arm = along -> new Vec3(0, 0.85 * along, lengthM - 0.55 * along * Math.abs(along));
        iron.add(Shapes.tube(
                Shapes.curve(10, along -> arm.apply(2 * along - 1)), along -> 0.09 - 0.13 * Math.abs(along - 0.5)));
        for (int end = -1; end <= 1; end += 2) {
            int sign = end;
            GridMesh palm = GridMesh.of(
                    2,
                    2,
                    (along, across) -> arm.apply(sign * (0.55 + 0.5 * along))
                            .plus(new Vec3(0.42 * (1 - along) * (across - 0.5), 0, -0.06)));
            iron.add(palm).add(palm.flipped());
        }
        iron.in(BrigPaints.OAK).bar(Shapes.line(new Vec3(-1.05, 0, 0.32), new Vec3(1.05, 0, 0.32)), 0.17, 0.17);
        for (double xM : new double[] {-0.85, -0.35, 0.35, 0.85}) {
            iron.bar(List.of(new Vec3(xM - 0.025, 0, 0.32), new Vec3(xM + 0.025, 0, 0.32)), 0.185, 0.185);
        }
        sides.in(Paint.HEMP)
                .rod(catM.plus(new Vec3(0, 0, 0.05)), ringM, 0.018)
                .rod(catM.minus(new Vec3(0, 0, 0.05)), ringM, 0.018)
                .rod(crownM.mix(ringM, 0.12), BrigLines.side(-10.9, BrigLines.RAIL_M + 0.2), 0.018)
                .rope(ringM, BrigDeck.PLAN.hawseM(), 0.55, 0.045);
    }
}
