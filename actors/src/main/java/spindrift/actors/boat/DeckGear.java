package spindrift.actors.boat;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the gear on the steamer's main deck: hatch, windlass, bollards and cargo. */
final class DeckGear {
    private DeckGear() {}

    static void build(PartBuilder parts) {
        hatch(on(parts, 0, -5.2));
        windlass(on(parts, 0, -11));
        for (Vec2 place : List.of(new Vec2(1.55, -9.9), new Vec2(1.6, 11.6))) {
            Fittings.bollards(on(parts.paired(), place.x(), place.z()));
        }
        Fittings.ventilator(on(parts.paired(), 1.15, -8.3), 1.05, 0.15);
        Fittings.ventilator(on(parts, 1.3, 8.7), 1.2, 0.14);
        Upperworks.skylight(on(parts, 0, 10.8));
        on(parts, 0, 12.6)
                .in(Paint.GREEN)
                .lathe(0.34, 0, 0.3, 0.14, 0.17, 0.25, 0.15, 0.5, 0.26, 0.66, 0.26, 0.76, 0, 0.82);
        Fittings.coil(on(parts, -0.9, 12.6), 0.3);
        Fittings.coil(on(parts, 0.9, -9.4), 0.32);
        for (Vec2 place :
                List.of(new Vec2(-2.15, -3.5), new Vec2(-2.1, -4.2), new Vec2(2.1, -6.6), new Vec2(1.95, 9.3))) {
            Fittings.barrel(on(parts, place.x(), place.z()));
        }
        companion(on(parts, -0.1, -9.3));
    }

    /** Adds the hood over the ladder to the forecastle, which slopes down towards the bow. */
    private static void companion(PartBuilder deck) {
        DoubleFunction<Vec3> edge = along -> new Vec3(
                0.42,
                1.05 * StrictMath.pow(StrictMath.sin(along * Math.PI / 2), 0.7),
                0.5 - 1.05 * StrictMath.cos(along * Math.PI / 2));
        PartBuilder hood = deck.in(Paint.WHITE.riveted());
        hood.paired().add(GridMesh.of(10, 2, (along, up) -> {
            Vec3 topM = edge.apply(1 - along);
            return topM.minus(Vec3.UP.times(topM.y() * (1 - up)));
        }));
        hood.add(GridMesh.of(10, 2, (along, across) -> edge.apply(along).minus(new Vec3(0.84 * (1 - across), 0, 0))));
        deck.paired().in(Paint.TEAK).tube(Shapes.curve(10, edge), 0.03);
        PartBuilder doors =
                deck.in(Paint.TEAK).box(0, 0.53, 0.5, 0.9, 1.1, 0.06).paired();
        Fittings.frame(doors.in(Paint.PINE).at(0.21, 0.58, 0.52), 0.26, 0.72);
    }

    /** Returns a builder placed on the deck and tilted with its sheer. */
    private static PartBuilder on(PartBuilder parts, double xM, double zM) {
        double pitchDeg =
                HullLines.deck(0, zM - 0.5).minus(HullLines.deck(0, zM + 0.5)).elevationDeg();
        return parts.at(Pose.of(HullLines.deck(xM, zM), 0, pitchDeg, 0));
    }

    private static void hatch(PartBuilder deck) {
        deck.in(Paint.RED.times(0.35)).box(0, 0.2, 0, 2.7, 0.6, 3.4);
        deck.in(Paint.TARPAULIN).add(GridMesh.of(40, 32, DeckGear::tarpaulin));
        deck.in(Paint.IRON).bar(Shapes.outline(1.39, -1.74, 1.74, 0.04, 0.43), 0.025, 0.06);
        for (int wedge = -2; wedge <= 2; wedge++) {
            deck.paired()
                    .in(Paint.DEAL)
                    .box(1.42, 0.43, 0.7 * wedge, 0.06, 0.07, 0.2)
                    .box(0.3 * wedge, 0.43, -1.77, 0.16, 0.07, 0.05);
        }
        for (double z : new double[] {-0.8, -0.4}) {
            List<Vec3> lashing = List.of(
                    new Vec3(-1.4, 0.62, z), new Vec3(0.03, 1.57, z), new Vec3(1.08, 1.57, z), new Vec3(1.42, 0.45, z));
            IntStream.range(0, 3)
                    .forEach(leg -> deck.in(Paint.HEMP).rod(lashing.get(leg), lashing.get(leg + 1), 0.018));
        }
        Crate.build(deck.at(Pose.of(new Vec3(0.55, 1.1, -0.6), 7, 0, 0)));
        Crate.build(deck.at(Pose.of(new Vec3(-0.6, 1.1, 0.6), 80, 0, 0)));
        Fittings.barrel(deck.at(0.7, 0.65, 0.65));
    }

    /** Returns a point of the tarpaulin, which covers the hatch and hangs in folds at the sides. */
    private static Vec3 tarpaulin(double aft, double across) {
        double x = 3.2 * (across - 0.5);
        double z = 3.9 * (aft - 0.5);
        double overM = Math.max(0, Math.max(Math.abs(x) - 1.35, Math.abs(z) - 1.7));
        double foldM = 0.02 * Texel.noise(0.25 * aft + 0.1 * across, across);
        double outM = overM * (0.15 + 6 * foldM);
        return new Vec3(
                Scalars.clamp(x, -1.36 - outM, 1.36 + outM),
                0.65 + foldM - 1.15 * overM - 0.02 * x * x,
                Scalars.clamp(z, -1.71 - outM, 1.71 + outM));
    }

    private static void windlass(PartBuilder deck) {
        deck.in(Paint.BLACK).box(0, 0.03, 0, 1.3, 0.14, 0.9);
        PartBuilder side = deck.paired();
        side.in(Paint.GREEN).box(0.5, 0.36, 0, 0.09, 0.66, 0.5);
        PartBuilder axle = side.facing(new Vec3(0, 0.5, 0), Shapes.X_AXIS);
        axle.in(Paint.BLACK).latheAboutZ(0.38, 0, 0.38, 0.04, 0.1, 0.05);
        axle.in(Paint.IRON)
                .latheAboutZ(
                        0.1, 0.05, 0.25, 0.18, 0.16, 0.28, 0.25, 0.38, 0.06, 0.4, 0.06, 0.6, 0.18, 0.6, 0.11, 0.74,
                        0.17, 0.9, 0, 0.9);
        Vec3 fromM = new Vec3(0.28, 0.68, -0.05);
        Vec3 run = new Vec3(0.55, 0.08, -1.7).minus(fromM);
        List<Vec3> oval = Shapes.ring(1, 6).stream()
                .map(point -> new Vec3(0.045 * point.y(), 0, 0.085 * point.x()))
                .toList();
        for (int link = 0; link < 15; link++) {
            Pose pose =
                    Pose.of(fromM.plus(run.times(link / 14.0)), run.flat().bearingDeg(), run.elevationDeg(), 90 * link);
            side.in(Paint.IRON).at(pose).tube(oval, 0.016);
        }
    }
}
