package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;
import static spindrift.actors.gunboat.GunboatLines.THICKNESS_M;

import java.util.List;
import spindrift.actors.boat.HullLines;
import spindrift.actors.boat.RakedMast;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the gear on the gunboat's deck. Abreast of her guns it keeps within 0.55 m of the centreline. */
final class GunboatGear {
    private GunboatGear() {}

    static void build(PartBuilder parts) {
        breasthook(parts);
        ShipFittings.windlass(LINES.onDeck(parts, 0, -11.9));
        ShipFittings.companion(LINES.onDeck(parts, 0, -10));
        LINES.onDeck(parts, 0, -8.9)
                .in(Paint.BLACK)
                .lathe(0.17, 0, 0.1, 0.15, 0.1, 1.86, 0.05, 1.86, 0.05, 1.95, 0.2, 1.93, 0, 2.08);
        ShipFittings.grating(LINES.onDeck(parts, 0, -5.5), 1.05, 1.9);
        buckets(LINES.onDeck(parts, 0, -3.2));
        ShipFittings.skylight(LINES.onDeck(parts, 0, 3.45).scaled(0.85));
        ShipFittings.grating(LINES.onDeck(parts, 0, 5.3), 1, 1.2);
        ShipFittings.companion(
                LINES.onDeck(parts, 0, 9.2).at(Pose.of(Vec3.ZERO, 180, 0, 0)).scaled(0.9));
        ShipFittings.skylight(LINES.onDeck(parts, 0, 11.1));
        capstan(LINES.onDeck(parts, 0, 12.75));
        for (Vec2 place : List.of(new Vec2(1.45, -11.7), new Vec2(1.85, 12.9))) {
            Fittings.bollards(LINES.onDeck(parts.paired(), place.x(), place.z()));
        }
        Fittings.coil(LINES.onDeck(parts, 0.2, 15.7), 0.32);
        Fittings.coil(LINES.onDeck(parts, -1.95, -10.1), 0.24);
        Fittings.barrel(LINES.onDeck(parts, 2, -10));
        Fittings.barrel(LINES.onDeck(parts, -1.25, 15.1));
        for (RakedMast mast : List.of(GunboatRig.FOREMAST, GunboatRig.MAINMAST)) {
            pinRail(LINES.onDeck(parts, 0, mast.zM() + 0.62));
        }
    }

    /** Adds the short deck at the level of the rail that takes the bowsprit's heel. */
    private static void breasthook(PartBuilder parts) {
        double aftStation = -0.885;
        parts.in(Paint.PLANKS)
                .add(GridMesh.of(8, 6, (aft, right) -> {
                            Vec3 edgeM = LINES.inside(
                                    Scalars.mix(-1, aftStation, aft), HullLines.RAIL_M - 0.03, THICKNESS_M / 2);
                            return new Vec3(edgeM.x() * (2 * right - 1), edgeM.y(), edgeM.z());
                        })
                        .withTopDownUvs());
        parts.in(Paint.WHITE.times(0.85).riveted()).add(GridMesh.of(6, 3, (right, up) -> {
            Vec3 edgeM = LINES.inside(
                    aftStation,
                    Scalars.mix(LINES.deckLevelM(aftStation), HullLines.RAIL_M - 0.03, up),
                    THICKNESS_M / 2);
            return new Vec3(edgeM.x() * (2 * right - 1), edgeM.y(), edgeM.z());
        }));
        Vec3 cornerM = LINES.inside(aftStation, HullLines.RAIL_M, THICKNESS_M);
        parts.in(Paint.TEAK.times(0.7))
                .bar(Shapes.line(cornerM, new Vec3(-cornerM.x(), cornerM.y(), cornerM.z())), 0.16, 0.068);
    }

    private static void capstan(PartBuilder deck) {
        deck.in(Paint.BLACK).lathe(0.42, -0.03, 0.42, 0.09, 0.3, 0.12);
        deck.in(Paint.TEAK).lathe(0.2, 0.1, 0.2, 0.72, 0.37, 0.72, 0.37, 0.9);
        deck.in(Paint.BRASS).lathe(0.38, 0.88, 0.38, 0.92, 0.2, 0.98, 0, 1);
        for (int whelp = 0; whelp < 6; whelp++) {
            PartBuilder turned = deck.at(Pose.of(Vec3.ZERO, 60 * whelp, 0, 0));
            turned.in(Paint.PINE)
                    .add(Shapes.bar(
                            List.of(new Vec3(0.28, 0.1, 0), new Vec3(0.2, 0.45, 0), new Vec3(0.21, 0.72, 0)),
                            Shapes.Z_AXIS,
                            0.13,
                            0.09));
            turned.in(Paint.TAR.times(0.3)).bar(List.of(new Vec3(0.3, 0.8, 0), new Vec3(0.375, 0.8, 0)), 0.08, 0.08);
        }
    }

    /** Adds a rack of fire buckets. */
    private static void buckets(PartBuilder deck) {
        deck.in(Paint.TEAK).box(0, 0.06, 0, 0.4, 0.12, 1.5);
        for (int bucket = 0; bucket < 4; bucket++) {
            PartBuilder foot = deck.at(0, 0.12, 0.35 * bucket - 0.525);
            foot.in(Paint.RED.times(0.7)).lathe(0.11, 0, 0.15, 0.3, 0.135, 0.3, 0.13, 0.22, 0, 0.22);
            foot.in(Paint.HEMP).at(0, 0.29, 0).tube(Shapes.ring(0.14, 12).subList(0, 7), 0.022);
        }
    }

    /** Adds a rail of belaying pins, with the falls of the halyards coiled on them. */
    private static void pinRail(PartBuilder deck) {
        deck.in(Paint.TEAK).bar(Shapes.line(new Vec3(-0.42, 0.82, 0), new Vec3(0.42, 0.82, 0)), 0.15, 0.06);
        deck.paired()
                .in(Paint.TEAK)
                .at(0.33, 0, 0)
                .lathe(0.06, -0.03, 0.06, 0.15, 0.035, 0.25, 0.055, 0.5, 0.04, 0.8, 0.05, 0.95, 0, 0.98);
        List<Vec3> hank = Shapes.curve(
                20,
                along -> new Vec3(
                        0.06 * StrictMath.sin(2 * Scalars.TAU * along) * (1 + along),
                        0.68 + 0.22 * StrictMath.cos(2 * Scalars.TAU * along),
                        0.09 + 0.04 * along));
        for (int pin = -1; pin <= 1; pin++) {
            PartBuilder place = deck.at(0.19 * pin, 0, 0);
            place.in(Paint.BRASS).tube(List.of(Vec3.UP.times(0.68), Vec3.UP.times(1)), 0.014);
            place.in(Paint.HEMP.times(1.2)).tube(hank, 0.022);
        }
    }
}
