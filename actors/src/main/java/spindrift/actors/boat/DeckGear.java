package spindrift.actors.boat;

import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the gear on the steamer's main deck: hatch, windlass, bollards and cargo. */
final class DeckGear {
    private static final List<Vec2> BARRELS_M =
            List.of(new Vec2(-2.15, -3.5), new Vec2(-2.1, -4.2), new Vec2(2.1, -6.6), new Vec2(1.95, 9.3));

    private DeckGear() {}

    /** Adds the gear. An armed ship has a narrow hatch, and no loose gear where her guns recoil. */
    static void build(PartBuilder parts, boolean armed) {
        if (armed) {
            narrowHatch(LINES.onDeck(parts, 0, -5.2));
        } else {
            hatch(LINES.onDeck(parts, 0, -5.2));
        }
        ShipFittings.windlass(LINES.onDeck(parts, 0, -11));
        for (Vec2 place : List.of(new Vec2(1.55, -9.9), new Vec2(1.6, 11.6))) {
            Fittings.bollards(LINES.onDeck(parts.paired(), place.x(), place.z()));
        }
        if (armed) {
            Fittings.ventilator(LINES.onDeck(parts, -1.05, -9.35), 1.05, 0.15);
            ShipFittings.skylight(LINES.onDeck(parts, 0, 11.25).scaled(0.8));
        } else {
            Fittings.ventilator(LINES.onDeck(parts.paired(), 1.15, -8.3), 1.05, 0.15);
            Fittings.ventilator(LINES.onDeck(parts, 1.3, 8.7), 1.2, 0.14);
            ShipFittings.skylight(LINES.onDeck(parts, 0, 10.8));
        }
        LINES.onDeck(parts, 0, 12.6)
                .in(Paint.GREEN)
                .lathe(0.34, 0, 0.3, 0.14, 0.17, 0.25, 0.15, 0.5, 0.26, 0.66, 0.26, 0.76, 0, 0.82);
        Fittings.coil(LINES.onDeck(parts, -0.9, 12.6), 0.3);
        Fittings.coil(LINES.onDeck(parts, 0.9, -9.4), 0.32);
        for (Vec2 place : armed ? List.<Vec2>of() : BARRELS_M) {
            Fittings.barrel(LINES.onDeck(parts, place.x(), place.z()));
        }
        ShipFittings.companion(LINES.onDeck(parts, -0.1, -9.3));
    }

    private static void narrowHatch(PartBuilder deck) {
        ShipFittings.grating(deck, 1.2, 3.4);
        Crate.build(deck.at(Pose.of(new Vec3(0, 0.68, -0.95), 4, 0, 0)).scaled(0.85));
        Fittings.barrel(deck.at(0.15, 0.3, 0));
        Fittings.barrel(deck.at(-0.18, 0.3, 0.6));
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
}
