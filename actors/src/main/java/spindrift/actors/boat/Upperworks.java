package spindrift.actors.boat;

import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the steamer's deckhouse, boat deck, funnel and lifeboats. */
final class Upperworks {
    static final double BOAT_DECK_M = 3.8;
    static final Pose FUNNEL = Pose.of(new Vec3(0, BOAT_DECK_M, 2.3), 0, 5.3, 0);
    static final double FUNNEL_HEIGHT_M = 4.93;

    static final double HOUSE_HALF_M = 1.7;
    static final double FORE_M = -2.3;
    static final double AFT_M = 7.4;
    private static final double EDGE_M = 2.6;

    /** The middle of the shelf that holds the starboard side light. */
    static final Vec3 SIDELIGHT_M = new Vec3(EDGE_M + 0.1, BOAT_DECK_M + 1.02, -1.9);

    private Upperworks() {}

    static void build(PartBuilder parts, Rgb funnelColour) {
        deckhouse(parts);
        boatDeck(parts);
        Wheelhouse.build(parts.at(0, BOAT_DECK_M, -0.75));
        funnel(parts, funnelColour);
        Lifeboat.onChocks(parts.paired().at(1.95, BOAT_DECK_M, 5.1));
        Fittings.ventilator(parts.paired().at(Pose.of(new Vec3(1.3, BOAT_DECK_M, 1.55), 18, 0, 0)), 1.75, 0.21);
        ShipFittings.skylight(parts.at(0, BOAT_DECK_M, 5.4));
    }

    private static void deckhouse(PartBuilder parts) {
        GridMesh wall = Shapes.wall(Shapes.outline(HOUSE_HALF_M, FORE_M, AFT_M, 0.45, 1.45), BOAT_DECK_M - 1.5);
        parts.in(Paint.WHITE.riveted()).add(wall);
        parts.in(Paint.RED.times(0.35))
                .add(Shapes.wall(Shapes.outline(HOUSE_HALF_M + 0.01, FORE_M - 0.01, AFT_M + 0.01, 0.45, 1.45), 0.38));
        parts.in(Paint.TEAK).tube(Shapes.outline(HOUSE_HALF_M + 0.01, FORE_M - 0.01, AFT_M + 0.01, 0.45, 2.5), 0.025);
        PartBuilder sides = parts.paired();
        for (double z : new double[] {-1.48, -0.47, 4.95, 5.7, 6.68}) {
            Fittings.window(sides.facing(new Vec3(HOUSE_HALF_M, 2.98, z), Shapes.X_AXIS), 0.52, 0.62, Paint.TEAK);
        }
        for (double z : new double[] {0.55, 4.05}) {
            Fittings.door(sides.facing(new Vec3(HOUSE_HALF_M, 1.7, z), Shapes.X_AXIS));
        }
        for (double z : new double[] {1.4, 2.1, 3.15}) {
            Fittings.porthole(sides.facing(new Vec3(HOUSE_HALF_M, 3.02, z), Shapes.X_AXIS), 0.16);
        }
        Fittings.porthole(sides.facing(new Vec3(0.8, 3.02, FORE_M), Shapes.Z_AXIS.times(-1)), 0.18);
        Fittings.door(sides.facing(new Vec3(0.75, 1.75, AFT_M), Shapes.Z_AXIS));
    }

    private static void boatDeck(PartBuilder parts) {
        double foreM = FORE_M - 0.55;
        double aftM = AFT_M + 0.4;
        GridMesh deck = GridMesh.of(34, 18, (aft, across) -> {
            double z = Scalars.mix(foreM + 0.03, aftM - 0.03, aft);
            return new Vec3((EDGE_M - 0.03) * (2 * across - 1), BOAT_DECK_M, z);
        });
        parts.in(Paint.PLANKS).add(deck.withTopDownUvs());
        parts.in(Paint.WHITE).at(0, -0.08, 0).add(deck.flipped());
        parts.in(Paint.WHITE).bar(Shapes.outline(EDGE_M, foreM, aftM, 0.15, BOAT_DECK_M - 0.06), 0.12, 0.2);
        PartBuilder sides = parts.paired();
        for (int post = 0; post <= 6; post++) {
            double z = Scalars.mix(foreM + 0.2, aftM - 0.2, post / 6.0);
            sides.in(Paint.WHITE)
                    .rod(LINES.rail(z).minus(Shapes.X_AXIS.times(0.06)), new Vec3(EDGE_M, BOAT_DECK_M - 0.1, z), 0.036);
        }
        List<Vec3> edge = Shapes.outline(EDGE_M - 0.03, foreM + 0.03, aftM - 0.03, 0.15, BOAT_DECK_M);
        List<Vec3> bridge = Stream.concat(
                        edge.stream().skip(edge.size() / 2).filter(point -> point.x() > 0 && point.z() < 2.7),
                        edge.stream().limit(edge.size() / 2).filter(point -> point.z() < 2.7))
                .distinct()
                .toList();
        Fittings.railing(parts, bridge);
        dodger(parts, bridge.stream().filter(point -> point.z() < -0.9).toList());
        Fittings.railing(
                parts,
                Shapes.curve(8, along -> new Vec3(Scalars.mix(-1.7, EDGE_M - 0.1, along), BOAT_DECK_M, aftM - 0.03)));
        Fittings.ladder(
                parts.in(Paint.TEAK), LINES.deck(-2.05, aftM + 1), new Vec3(-2.1, BOAT_DECK_M + 0.1, aftM + 0.05));
        Fittings.lifebuoy(sides.facing(new Vec3(EDGE_M, BOAT_DECK_M + 0.52, 0.3), Shapes.X_AXIS));
        Fittings.lifebuoy(parts.facing(new Vec3(0.9, BOAT_DECK_M + 0.52, aftM), Shapes.Z_AXIS));
        ShipFittings.sidelightScreen(parts.at(SIDELIGHT_M), Paint.GREEN);
        ShipFittings.sidelightScreen(parts.mirrored().at(SIDELIGHT_M), Paint.RED);
    }

    /** Adds a canvas screen, which bulges and sags between the points where it is laced to the rail. */
    private static void dodger(PartBuilder parts, List<Vec3> foot) {
        GridMesh canvas = new GridMesh(3 * foot.size() - 2, 6, (i, j) -> {
            Vec3 point = foot.get(i / 3).mix(foot.get((i + 2) / 3), i % 3 / 3.0);
            double slack = Math.abs(StrictMath.sin(3.7 * (Math.abs(point.x()) + point.z() - FORE_M)));
            double up = j / 5.0;
            Vec3 out = new Vec3(point.x(), 0, 2 * point.z()).normalized();
            return point.plus(out.times(0.045 + 0.22 * slack * up * (1 - up)))
                    .plus(Vec3.UP.times(0.1 + 0.8 * up + 0.03 * slack * (1 - 2 * up)));
        });
        parts.in(Paint.CANVAS).add(canvas).add(canvas.flipped());
    }

    private static void funnel(PartBuilder parts, Rgb colour) {
        PartBuilder foot = parts.at(FUNNEL);
        double radiusM = 0.68;
        foot.in(Paint.WHITE).lathe(0.92, -0.1, 0.92, 0.42, radiusM, 0.58);
        foot.in(new Paint(Finish.RIVETED, colour)).lathe(radiusM, 0.5, radiusM, 3.8);
        foot.in(Paint.BLACK.times(0.6).riveted())
                .lathe(radiusM, 3.8, radiusM, 4.85, radiusM + 0.04, 4.87, radiusM + 0.04, 4.93, radiusM - 0.04, 4.93);
        foot.in(Paint.TAR.times(0.3)).lathe(radiusM - 0.04, 4.93, radiusM - 0.04, 4.2, 0, 4.2);
        for (double heightM : new double[] {1.6, 2.7, 3.8}) {
            foot.in(Paint.BLACK)
                    .at(0, heightM, 0)
                    .lathe(radiusM, -0.04, radiusM + 0.02, -0.03, radiusM + 0.02, 0.03, radiusM, 0.04);
        }
        foot.in(new Paint(Finish.METAL, 0.7, 0.3, 0.16))
                .at(0, 0, radiusM + 0.13)
                .lathe(0.055, 0, 0.055, 4.4, 0.1, 4.6, 0, 4.5);
        foot.in(Paint.BRASS).at(0, 0, -radiusM - 0.12).lathe(0.025, 0, 0.025, 3.1, 0.075, 3.14, 0.075, 3.5, 0, 3.58);
        for (double bearingDeg : new double[] {62, 150}) {
            Vec3 out = Vec3.ofBearing(bearingDeg, 0);
            Vec3 bandM = FUNNEL.pointToWorld(out.times(radiusM).plus(Vec3.UP.times(3.8)));
            parts.paired().in(Paint.TAR).rod(bandM, FUNNEL.positionM().plus(out.times(2.5)), 0.012);
        }
    }
}
