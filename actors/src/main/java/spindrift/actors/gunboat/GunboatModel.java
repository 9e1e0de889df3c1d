package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.actors.boat.BreakableRig;
import spindrift.actors.boat.FlagChain;
import spindrift.actors.boat.HullLines;
import spindrift.actors.boat.RakedMast;
import spindrift.actors.boat.ShipFit;
import spindrift.actors.boat.ShipLamps;
import spindrift.actors.boat.ShipLamps.ShipLamp;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Texel;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Identifies and builds a gunboat. {@code SteamShip} gives its controls. */
record GunboatModel(ShipFit fit) implements ModelId {
    static final Vec3 ENSIGN_M = new Vec3(0, 5.25, 16.5);
    private static final Vec2 ENSIGN_SIZE_M = new Vec2(2.5, 1.45);
    private static final FlagChain ENSIGN = new FlagChain(ENSIGN_M, ENSIGN_SIZE_M.x(), ENSIGN_SIZE_M.z(), 1, 1.7);

    /** The heights above the deck of the masthead light, and of the lamps that light the guns. */
    private static final double MASTHEAD_M = 6.9;

    private static final double WORKING_LAMP_M = 4;

    static final ShipLamps LAMPS = new ShipLamps(
            List.of(
                    onMast(ShipLamp::masthead, GunboatRig.FOREMAST, MASTHEAD_M, -0.34),
                    ShipLamp.clear(LINES.side(1, HullLines.RAIL_M + 0.2), 0.08, 15),
                    ShipLamp.sidelight(GunboatBridge.SIDELIGHT_M, -1),
                    ShipLamp.sidelight(GunboatBridge.SIDELIGHT_M, 1),
                    ShipLamp.oil(new Vec3(0, GunboatBridge.FLOOR_M - 0.33, -3.2), 0.07, 10)
                            .withShadows(),
                    ShipLamp.oil(new Vec3(0.7, GunboatBridge.FLOOR_M + 1.15, GunboatBridge.AFT_M), 0.03, 9),
                    ShipLamp.oil(LINES.deck(0, 11.1).plus(Vec3.UP.times(0.72)), 0.03, 9),
                    onMast(atM -> ShipLamp.oil(atM, 0.16, 20).withShadows(), GunboatRig.FOREMAST, WORKING_LAMP_M, -0.7),
                    onMast(
                            atM -> ShipLamp.oil(atM, 0.16, 20).withShadows(),
                            GunboatRig.MAINMAST,
                            WORKING_LAMP_M,
                            -0.7)),
            ShipLamp.clear(new Vec3(0, 4.95, -12.2), 0.1, 16)
                    .hungFrom(0, GunboatRig.FOREMAST.at(9.2).y()));

    @HashTag("Gunboat")
    private record HashedGunboat(ShipFit fit) {}

    private static ShipLamp onMast(Function<Vec3, ShipLamp> lamp, RakedMast mast, double upM, double aftM) {
        return lamp.apply(mast.at(upM).plus(new Vec3(0, 0, aftM)))
                .hungFrom(mast.index(), mast.at(upM + 0.3).y());
    }

    @Override
    public Model build() {
        ModelBuilder model = new ModelBuilder();
        PartBuilder parts = model.parts();
        BreakableRig rig = new BreakableRig(
                GunboatDeck.PLAN, fit.breaks(), ensignJoints(Vec2.ZERO, 0).size());
        GunboatHull.build(parts, fit);
        GunboatGear.build(parts);
        GunboatBridge.build(parts);
        GunboatFunnel.build(parts, fit.livery());
        GunboatRig.build(parts, rig);
        LAMPS.build(parts, fit.anchored(), fit.breaks());
        LAMPS.addPendant(parts, fit.anchored(), fit.breaks());
        bracket(parts, rig, GunboatRig.FOREMAST, MASTHEAD_M, -0.34);
        bracket(parts, rig, GunboatRig.FOREMAST, WORKING_LAMP_M, -0.7);
        bracket(parts, rig, GunboatRig.MAINMAST, WORKING_LAMP_M, -0.7);
        Vec3 socketM = LINES.deck(0, ENSIGN_M.z());
        double staffM = ENSIGN_M.y() + 0.85 - socketM.y();
        parts.at(socketM)
                .in(Paint.PINE)
                .lathe(0.05, 0, 0.028, staffM)
                .in(Paint.BRASS)
                .lathe(0, staffM, 0.065, staffM + 0.05, 0, staffM + 0.13);
        ENSIGN.build(model, Finish.mapped(GunboatModel::ensign, true), 1);
        return new ProceduralModel(model.build(-0.2), controls -> rig.joints(GunboatModel::ensignJoints, controls));
    }

    /** Adds the iron arm from which a lamp hangs. */
    private static void bracket(PartBuilder parts, BreakableRig rig, RakedMast mast, double upM, double aftM) {
        BreakableRig.RigPoint root = rig.onMast(mast.index(), mast.at(upM + 0.3));
        parts.onJoint(root.joint())
                .in(Paint.BLACK)
                .rod(root.atM(), mast.at(upM).plus(new Vec3(0, 0.26, aftM - 0.04)), 0.022);
    }

    private static List<Joint> ensignJoints(Vec2 windMps, double timeS) {
        return Stream.concat(Stream.of(Joint.IDENTITY), ENSIGN.joints(windMps, timeS).stream())
                .toList();
    }

    /** Returns the textures of a fictional naval ensign: white, with a blue band that bears a gold disc. */
    private static Material.Maps ensign() {
        return Texel.paint(256, 128, ENSIGN_SIZE_M, (u, v) -> {
            double offM = Math.abs(v - 0.5) * ENSIGN_SIZE_M.z();
            double discM = new Vec2((u - 0.3) * ENSIGN_SIZE_M.x(), offM).length();
            Rgb colour = new Rgb(0.015, 0.04, 0.17)
                    .mix(new Rgb(0.72, 0.69, 0.62), Scalars.smoothstep(0.33, 0.345, offM))
                    .mix(new Rgb(0.7, 0.42, 0.05), Scalars.smoothstep(0.24, 0.225, discM))
                    .times(1 - 0.25 * u * u);
            return new Texel(colour, 0.016 * Texel.noise(u, 0.5 * v), 0.9);
        });
    }

    @Override
    public Record canonicalForm() {
        return new HashedGunboat(fit);
    }
}
