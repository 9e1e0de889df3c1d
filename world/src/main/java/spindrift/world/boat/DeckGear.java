package spindrift.world.boat;

import java.util.List;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/** What stands on the steamer's main deck: hatch, windlass, bollards and cargo. */
final class DeckGear {
    private DeckGear() {}

    static void build(Brush brush) {
        hatch(on(brush, 0, -5.2));
        windlass(on(brush, 0, -11));
        for (Vec2 place : List.of(new Vec2(1.55, -9.9), new Vec2(1.6, 11.6))) {
            Fittings.bollards(on(brush.paired(), place.x(), place.z()));
        }
        Fittings.ventilator(on(brush.paired(), 1.15, -8.3), 1.05, 0.15);
        Fittings.ventilator(on(brush, 1.3, 8.7), 1.2, 0.14);
        Upperworks.skylight(on(brush, 0, 10.8));
        on(brush, 0, 12.6).in(Paint.GREEN).turn(0.34, 0, 0.3, 0.14, 0.17, 0.25, 0.15, 0.5, 0.26, 0.66, 0.26, 0.76, 0, 0.82);
        Fittings.coil(on(brush, -0.9, 12.6), 0.3);
        Fittings.coil(on(brush, 0.9, -9.4), 0.32);
        for (Vec2 place : List.of(new Vec2(-2.15, -3.5), new Vec2(-2.1, -4.2), new Vec2(2.1, -6.6), new Vec2(1.95, 9.3))) {
            Fittings.barrel(on(brush, place.x(), place.z()));
        }
        Brush scuttle = on(brush, -0.1, -9.3);
        scuttle.in(Paint.WHITE).box(0, 0.4, 0, 0.85, 0.95, 0.9).in(Paint.TEAK).box(0, 0.9, 0, 0.97, 0.07, 1.02).box(0, 0.46, 0.45, 0.6, 0.72, 0.04);
    }

    /** Upright to the deck, which slopes with the sheer. */
    private static Brush on(Brush brush, double xM, double zM) {
        double pitchDeg = Lines.deck(0, zM - 0.5).minus(Lines.deck(0, zM + 0.5)).elevationDeg();
        return brush.at(Pose.of(Lines.deck(xM, zM), 0, pitchDeg, 0));
    }

    private static void hatch(Brush deck) {
        deck.in(Paint.RED.times(0.35)).box(0, 0.2, 0, 2.7, 0.6, 3.4);
        deck.in(Paint.TARPAULIN).box(0, 0.53, 0, 2.78, 0.24, 3.48);
        for (int batten = -1; batten <= 1; batten++) {
            deck.in(Paint.IRON).box(0, 0.54, 1.25 * batten, 2.82, 0.26, 0.06);
        }
        Crate.build(deck.at(Pose.of(new Vec3(0.55, 1.1, -0.6), 7, 0, 0)));
        Crate.build(deck.at(Pose.of(new Vec3(-0.6, 1.1, 0.6), 80, 0, 0)));
        Fittings.barrel(deck.at(0.7, 0.65, 0.65));
    }

    private static void windlass(Brush deck) {
        deck.in(Paint.BLACK).box(0, 0.03, 0, 1.3, 0.14, 0.9);
        Brush side = deck.paired();
        side.in(Paint.GREEN).box(0.5, 0.36, 0, 0.09, 0.66, 0.5);
        Brush axle = side.facing(new Vec3(0, 0.5, 0), new Vec3(1, 0, 0));
        axle.in(Paint.RED).boss(0.38, 0, 0.38, 0.04, 0.1, 0.05);
        axle.in(Paint.IRON).boss(0.1, 0.05, 0.25, 0.18, 0.16, 0.28, 0.25, 0.38, 0.06, 0.4, 0.06, 0.6, 0.18, 0.6, 0.11, 0.74, 0.17, 0.9, 0, 0.9);
        Vec3 fromM = new Vec3(0.28, 0.68, -0.05);
        Vec3 run = new Vec3(0.55, 0.08, -1.7).minus(fromM);
        for (int link = 0; link < 15; link++) {
            Pose pose = Pose.of(fromM.plus(run.times(link / 14.0)), run.flat().bearingDeg(), run.elevationDeg(), 90 * link);
            side.in(Paint.IRON).at(pose).tube(Shapes.curve(6, along -> new Vec3(0.045 * StrictMath.sin(Scalars.TAU * along), 0, 0.085 * StrictMath.cos(Scalars.TAU * along))), 0.016);
        }
    }
}
