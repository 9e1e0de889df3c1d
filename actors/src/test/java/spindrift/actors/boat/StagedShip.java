package spindrift.actors.boat;

import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.Damage;
import spindrift.actors.state.GunState;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.actors.state.ShipCondition;
import spindrift.actors.state.ShipHistory;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A ship that moves north at 6 m/s on a flat sea, in a condition that a test sets for each time. */
public record StagedShip(DoubleFunction<ShipCondition> conditions, SailState sails) implements ShipHistory {
    public static final StagedShip PLAIN = new StagedShip(sceneS -> ShipCondition.PLAIN);
    public static final ActorEnvironment NIGHT = new SteadyEnvironment(new Vec2(4, 0), -0.5);

    public StagedShip(DoubleFunction<ShipCondition> conditions) {
        this(conditions, SailState.FURLED);
    }

    public static StagedShip with(Damage damage) {
        return new StagedShip(sceneS -> ShipCondition.PLAIN.withDamage(damage));
    }

    /** Returns a ship with guns on each side, all in one state but for the side that they point to. */
    public static StagedShip armed(int perSide, GunState starboard) {
        GunState port = new GunState(
                starboard.firedS(),
                starboard.loadedS(),
                starboard.order(),
                -starboard.trainDeg(),
                starboard.elevationDeg());
        List<GunState> guns = Stream.of(starboard, port)
                .flatMap(gun -> Collections.nCopies(perSide, gun).stream())
                .toList();
        return new StagedShip(sceneS -> ShipCondition.PLAIN.withGuns(guns));
    }

    public ShipView view(BoatLook look, DeckPlan deck, ActorEnvironment environment) {
        return new ShipView(
                look, 1, deck, true, timeS -> Pose.of(new Vec3(0, 0, -6 * timeS), 0, 0, 0), this, environment);
    }

    public ShipView view(Hull hull, DeckPlan deck) {
        return view(BoatLook.standard(hull, 1, 1), deck, NIGHT);
    }

    @Override
    public int id() {
        return 0;
    }

    @Override
    public PlanarMotion motionNear(double sceneS) {
        return new PlanarMotion(new Vec2(0, -6 * sceneS), 0, 6, 0, 1, 0, 0);
    }

    @Override
    public SailState sailsAt(double sceneS) {
        return sails;
    }

    @Override
    public ShipCondition conditionAt(double sceneS) {
        return conditions.apply(sceneS);
    }

    @Override
    public Gunfire gunfireAt(double sceneS) {
        throw new UnsupportedOperationException();
    }
}
