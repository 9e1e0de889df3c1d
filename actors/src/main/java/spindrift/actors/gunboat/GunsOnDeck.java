package spindrift.actors.gunboat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.GunSize;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.GunState;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Gives the draw item of a ship's guns, which is one model instance for them all. */
public final class GunsOnDeck {
    private static final double TICK_S = 1.0 / 60;

    /** A carriage tips back by this angle at this time after firing, and then drops. */
    private static final double JUMP_DEG = 4;

    private static final double JUMP_S = 0.06;

    /** Where a standard gun's ropes meet the bulwark: beside the gun, above the deck, and inside the hull's outside. */
    private static final Vec3 RING_BOLT_M = new Vec3(0.68, 0.44, 0.04);

    private GunsOnDeck() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        List<GunState> guns = ship.history().conditionAt(sceneS).guns();
        if (guns.isEmpty() || !ship.builtIn() || ship.look().hull() == Hull.CRATE) {
            return DrawList.EMPTY;
        }
        // A condition is that of the next tick, so the guns turn from where they were at the one before.
        double tick = Math.ceil(sceneS / TICK_S);
        List<GunState> before =
                ship.history().conditionAt((tick - 1.5) * TICK_S).guns();
        List<GunState> after = ship.history().conditionAt((tick - 0.5) * TICK_S).guns();
        double share = sceneS / TICK_S - (tick - 1);
        DeckPlan.GunRow row = ship.deck().guns(guns.size() / 2);
        List<BatteryModel.GunMount> mounts = Stream.of(1, -1)
                .flatMap(side -> row.placesM().stream().map(placeM -> mount(ship.deck(), placeM, row.size(), side)))
                .toList();
        List<Double> controls = new ArrayList<>();
        for (int gun = 0; gun < guns.size(); gun++) {
            GunState from = before.get(gun);
            GunState to = after.get(gun);
            controls.add(Scalars.mix(from.trainDeg(), to.trainDeg(), share)
                    - mounts.get(gun).beamDeg());
            controls.add(Scalars.mix(from.elevationDeg(), to.elevationDeg(), share));
            controls.add(GunSize.runInM(guns.get(gun), sceneS));
            controls.add(guns.get(gun)
                    .firedS()
                    .map(firedS -> jumpDeg(sceneS - firedS))
                    .orElse(0.0));
        }
        Pose pose = ship.poses().apply(sceneS);
        BoatLook look = ship.look();
        return DrawList.of(new ModelInstance(
                new BatteryModel(mounts, row.size()),
                pose,
                look.scale(),
                0,
                controls,
                look.opacity(),
                0,
                ship.waterM(sceneS)));
    }

    private static double jumpDeg(double ageS) {
        double phase = Math.max(ageS, 0) / JUMP_S;
        return JUMP_DEG * phase * StrictMath.exp((1 - phase * phase) / 2);
    }

    /** Returns the mount for a starboard place, on the side that is 1 to starboard and -1 to port. */
    private static BatteryModel.GunMount mount(DeckPlan deck, Vec3 placeM, double size, int side) {
        DoubleUnaryOperator outM = right -> {
            double zM = placeM.z() + side * right * RING_BOLT_M.x() * size;
            double halfWidthM = deck.halfWidthM(placeM.y() + RING_BOLT_M.y() * size, zM);
            return (Math.max(halfWidthM - RING_BOLT_M.z(), placeM.x()) - placeM.x()) / size;
        };
        double risePerM =
                deck.deckHeightM(placeM.x(), placeM.z() + 0.5) - deck.deckHeightM(placeM.x(), placeM.z() - 0.5);
        boolean raised = placeM.y() > deck.deckHeightM(placeM.x(), placeM.z()) + 0.1;
        return new BatteryModel.GunMount(
                new Vec3(side * placeM.x(), placeM.y(), placeM.z()),
                90 * side,
                new TruckGun.GunBerth(
                        side * risePerM,
                        outM.applyAsDouble(-1),
                        outM.applyAsDouble(1),
                        raised ? placeM.x() / size : 0));
    }
}
